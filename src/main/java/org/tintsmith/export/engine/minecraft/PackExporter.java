package org.tintsmith.export.engine.minecraft;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.tintsmith.export.Anchors;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.NameTemplate;
import org.tintsmith.export.Picture;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.Variant;
import org.tintsmith.export.bake.BakeExporter;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/** A resource pack for Minecraft Java 1.21.4 and later, with an item for each sprite or animation in each preset. */
final class PackExporter extends BakeExporter {
    static final ExportOption<String> NAMESPACE = ExportOption.text(
            "namespace",
            "--namespace",
            "Namespace",
            "Minecraft: the namespace of the pack's items (default tintsmith).",
            "tintsmith");

    /** The game's own textures share the atlas, and no packing is tight. */
    private static final long MAX_ATLAS_AREA = Limits.PIXELS;

    PackExporter() {
        super(
                "minecraft",
                "Minecraft resource pack",
                "Writes an item of each sprite in each preset, held by its grip, for Java 1.21.4 and later.",
                List.of(NAMESPACE, NameTemplate.NAMES));
    }

    @Override
    public boolean usesGrips() {
        return true;
    }

    @Override
    public boolean usesAnimations() {
        return true;
    }

    @Override
    public ExportPlan plan(ExportJob job, Progress progress) {
        job.checkGrips();
        String namespace = ResourceNames.checkedNamespace(job.options().get(NAMESPACE));
        NameTemplate names = new NameTemplate(job);
        PackItems items = new PackItems(job.selection());
        Map<String, String> ownerByPath = new HashMap<>();
        List<PlannedFile> files = new ArrayList<>();
        StringBuilder commands = new StringBuilder();
        List<OpenSprite> gripped = new ArrayList<>();
        long area = 0;
        for (OpenSheet sheet : job.selection().sheets()) {
            List<Variant> variants = job.variants(sheet);
            for (PackItem item : variants.isEmpty() ? List.<PackItem>of() : items.collect(sheet, progress)) {
                gripped.add(item.lead());
                for (Variant variant : variants) {
                    String name = item.name().in(names, variant);
                    String path = ResourceNames.path(name);
                    claim(ownerByPath, path, item.name().describe() + " in \"" + variant.name() + "\"");
                    files.addAll(files(job.out(), namespace, path, item, variant));
                    commands.append(giveCommand(name, namespace + ":" + path));
                    area += item.model().square().area();
                }
            }
        }
        if (area > MAX_ATLAS_AREA) {
            throw new Failure("The items have " + Words.count(area, "texel")
                    + " in all, too many for Minecraft's one atlas. Choose fewer sprites or presets.");
        }
        List<String> warnings = items.warnings();
        files.add(PlannedFile.ofText(job.out().resolve("pack.mcmeta"), PackJson.pack(namespace)));
        files.add(PlannedFile.ofText(job.out().resolve("give.txt"), commands.toString()));
        return new ExportPlan(files, warnings, List.of()).withAnchors(new Anchors(gripped, List.of()));
    }

    /** A number for the later of two would change with its neighbours, and worlds would then show the wrong item. */
    private static void claim(Map<String, String> ownerByPath, String path, String owner) {
        String earlier = ownerByPath.put(path, owner);
        if (earlier != null) {
            throw new Failure("In Minecraft, " + earlier + " and " + owner + " would both be named " + path
                    + ". Rename one, or change the template for names.");
        }
    }

    private static List<PlannedFile> files(Path out, String namespace, String path, PackItem item, Variant variant) {
        Path assets = out.resolve("assets").resolve(namespace);
        String id = namespace + ":item/" + path;
        List<PlannedFile> files = new ArrayList<>();
        files.add(new PlannedFile(
                assets.resolve("textures/item/" + path + ".png"),
                checkpoint -> Picture.of(item.texture(variant)).png(checkpoint)));
        if (item.frames().size() > 1) {
            files.add(text(
                    assets.resolve("textures/item/" + path + ".png.mcmeta"), () -> PackJson.animation(item.steps())));
        }
        files.add(text(assets.resolve("models/item/" + path + ".json"), () -> PackJson.model(id, item.model())));
        files.add(text(assets.resolve("items/" + path + ".json"), () -> PackJson.definition(id)));
        PlannedFile.Origin origin = item.origin(variant);
        return files.stream().map(file -> file.from(origin)).toList();
    }

    private static PlannedFile text(Path path, Supplier<String> text) {
        return new PlannedFile(path, checkpoint -> AtomicFile.Content.of(text.get()));
    }

    /** A name that is spelled in codes stands above its line, as it was written. */
    private static String giveCommand(String name, String id) {
        return (ResourceNames.needsCodes(name) ? "# " + name.replaceAll("[\\p{Cc}\\p{Cs}\\p{Z}]", " ") + "\n" : "")
                + "/give @p minecraft:stick[minecraft:item_model=\"" + id + "\"]\n";
    }
}
