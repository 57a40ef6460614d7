package org.tintsmith.export.engine.unity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.OutputFolder;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.palette.PaletteFiles;
import org.tintsmith.export.palette.Palettes;
import org.tintsmith.format.unity.Yaml;
import org.tintsmith.format.unity.YamlWriter;
import org.tintsmith.sheet.Sampling;
import org.tintsmith.support.Lists;

/** What Unity needs beside a palette export: the index pictures as sprites, the shader, its material, and the component. */
final class UnityPalette {
    private static final int MATERIAL_CLASS = 21;
    private static final int TEXTURE_CLASS = 28;
    private static final int SHADER_CLASS = 48;
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$(\\w+)\\$");

    private UnityPalette() {}

    static ExportPlan plan(PaletteFiles export) {
        OutputFolder out = export.out();
        Guids guids = new Guids(export.job().selection().sheets().get(0));
        IndexSprites index = new IndexSprites(export, guids);
        TextureMeta palettes = new TextureMeta(
                export.palettesFile(),
                export.palettes().bounds(),
                TextureMeta.Use.PALETTES,
                Sampling.DEFAULT,
                List.of(),
                guids);
        Path shader = out.file("palette", "", ".shader");
        Path material = out.file("palette", "", ".mat");
        Path script = out.file("TintsmithPalette", "", ".cs");
        Map<String, String> values = values(export, guids.of(script));
        Yaml scriptSettings = Yaml.map()
                .put(
                        "MonoImporter",
                        Yaml.map()
                                .put("serializedVersion", 2)
                                .put(
                                        "defaultReferences",
                                        Yaml.list(List.of(Yaml.map()
                                                .put("material", mainObject(MATERIAL_CLASS, guids.of(material), 2))))));
        List<PlannedFile> own = List.of(
                PlannedFile.ofText(shader, filled("palette.shader", values)),
                guids.meta(shader, "ShaderImporter", Yaml.map().put("externalObjects", Yaml.map())),
                material(material, guids.of(shader), palettes.guid()),
                guids.nativeMeta(material, MATERIAL_CLASS),
                PlannedFile.ofText(script, filled("TintsmithPalette.cs", values)),
                UnityFile.meta(script).plan(meta -> {
                    boolean changed = meta.merge(Guids.identity(guids.of(script, meta)));
                    return meta.merge(scriptSettings) || changed;
                }));
        return new ExportPlan(
                        Stream.of(
                                        TextureMeta.files(Lists.appended(index.pictures(), palettes)),
                                        own,
                                        SpriteClip.files(
                                                index.clips(),
                                                out.file("palette_clips", "", ""),
                                                index.pictures(),
                                                guids),
                                        PointsTable.files(
                                                out.file("palette", "", PointsTable.ENDING),
                                                index.pictures(),
                                                false,
                                                guids))
                                .flatMap(List::stream)
                                .toList(),
                        index.warnings(),
                        List.of())
                .withAnchors(index.anchors());
    }

    private static Yaml mainObject(int classId, String guid, int type) {
        return Guids.reference(UnityFile.mainObjectId(classId), guid, type);
    }

    private static PlannedFile material(Path path, String shaderGuid, String palettesGuid) {
        return UnityFile.asset(path, MATERIAL_CLASS, "Material").plan(document -> {
            Yaml template = UnityFile.template("material.yaml");
            if (!document.get("Material").get("m_SavedProperties").isMap()) {
                document.put("Material", template);
            }
            Yaml material = document.get("Material");
            Yaml properties = material.get("m_SavedProperties");
            List<Yaml> textures = new ArrayList<>(properties.get("m_TexEnvs").items());
            if (textures.stream().noneMatch(texture -> texture.has("_Palettes"))) {
                textures.addAll(
                        template.get("m_SavedProperties").get("m_TexEnvs").items());
            }
            properties.put("m_TexEnvs", Yaml.list(textures));
            boolean changed = textures.stream()
                    .filter(texture -> texture.has("_Palettes"))
                    .findFirst()
                    .orElseThrow()
                    .merge(Yaml.map()
                            .put("_Palettes", Yaml.map().put("m_Texture", mainObject(TEXTURE_CLASS, palettesGuid, 3))));
            return material.merge(Yaml.map().put("m_Shader", mainObject(SHADER_CLASS, shaderGuid, 3))) || changed;
        });
    }

    /** The script's guid keeps one output's class and shader apart from another's, and stays when the folder moves. */
    private static Map<String, String> values(PaletteFiles export, String scriptGuid) {
        Palettes palettes = export.palettes();
        String id = scriptGuid.substring(0, 8);
        String sheet = export.job().selection().sheets().get(0).entry().name();
        return Map.of(
                "ID", id,
                "MENU", YamlWriter.quoted("Tintsmith/Palette of " + sheet.replace('/', ' ') + " (" + id + ")"),
                "ROW_NAMES", literals(palettes.rowNames()),
                "PART_NAMES", literals(palettes.partNames()),
                "LAST_ROW", String.valueOf(palettes.rowNames().size() - 1),
                "LAST_PART", String.valueOf(palettes.partNames().size()));
    }

    private static String literals(List<String> names) {
        return names.stream().map(YamlWriter::quoted).collect(joining(", "));
    }

    /** What a value brings in is never read as another placeholder. */
    private static String filled(String resource, Map<String, String> values) {
        return PLACEHOLDER
                .matcher(UnityFile.resource(resource))
                .replaceAll(found -> Matcher.quoteReplacement(requireNonNull(values.get(found.group(1)))));
    }
}
