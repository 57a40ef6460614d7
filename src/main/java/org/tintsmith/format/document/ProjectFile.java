package org.tintsmith.format.document;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonComments;
import org.tintsmith.format.io.TextFile;
import org.tintsmith.part.Part;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.support.Failure;

/**
 * The {@code .tintsmith} file. Paths are relative to it on disk, and absolute in memory. An unknown key is refused, since
 * saving would drop it, so any new key needs a new version.
 */
public final class ProjectFile {
    public static final String ENDING = ".tintsmith";

    static final String FORMAT = "tintsmith-project";

    private ProjectFile() {}

    public static Project read(Path file) {
        Json stored = Json.read(file);
        Path holder = file.toAbsolutePath();
        return Failure.in(file, () -> {
            Json root = Upgrade.project(stored);
            root.allowOnly("format", "version", "sheets", "parts", "presets", "figures", "outputs");
            root.get("presets").items().forEach(preset -> preset.allowOnly(RecipeJson.KEYS, List.of()));
            List<Part> parts = PartJson.readAll(root.itemsOf("parts"));
            Predicate<String> isPart = PartJson.isAmong(parts);
            Map<String, SheetEntry> sheets = new LinkedHashMap<>();
            for (Json json : root.get("sheets").items()) {
                SheetEntry sheet = SheetEntryJson.read(json, isPart, holder);
                if (sheets.put(sheet.name(), sheet) != null) {
                    throw json.failure("has two sheets named \"" + sheet.name() + "\". Rename one");
                }
            }
            return new Project(
                    List.copyOf(sheets.values()),
                    parts,
                    RecipeJson.readAll(root.get("presets"), isPart, holder),
                    NamedList.read(root.itemsOf("figures"), "figure", FigureJson::read),
                    NamedList.read(root.itemsOf("outputs"), "output", json -> OutputJson.read(json, holder)),
                    JsonComments.read(file, root));
        });
    }

    /** Tells one content of the file from another, to notice a change by someone else. Empty if there is no file. */
    public static String fingerprint(Path file) {
        return Files.exists(file)
                ? TextFile.parse(
                        file, in -> UUID.nameUUIDFromBytes(in.readAllBytes()).toString())
                : "";
    }

    public static void write(Project project, Path file) {
        DocumentFile.write(file, text(project, file));
    }

    /** The project as it would be stored at {@code file}. */
    public static String text(Project project, Path file) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        return DocumentFile.text(
                FORMAT,
                project.comments(),
                root -> root.put(
                                "sheets",
                                project.sheets().stream()
                                        .map(sheet -> SheetEntryJson.write(sheet, folder))
                                        .toList())
                        .putUnlessEmpty("parts", PartJson.writeAll(project.parts()))
                        .put(
                                "presets",
                                project.recipes().stream()
                                        .map(recipe -> RecipeJson.write(recipe, folder))
                                        .toList())
                        .putUnlessEmpty(
                                "figures",
                                project.figures().stream()
                                        .map(FigureJson::write)
                                        .toList())
                        .putUnlessEmpty(
                                "outputs",
                                project.outputs().stream()
                                        .map(output -> OutputJson.write(output, folder))
                                        .toList()));
    }
}
