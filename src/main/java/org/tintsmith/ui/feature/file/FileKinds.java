package org.tintsmith.ui.feature.file;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tintsmith.format.document.PaletteFile;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Lists;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.control.Prompts.FileKind;
import org.tintsmith.ui.model.Jobs;

/** The kinds of file that the choosers offer. */
public final class FileKinds {
    public static final FileKind PROJECT = new FileKind("Tintsmith projects", List.of(ProjectFile.ENDING));
    public static final FileKind PRESETS = new FileKind("Tintsmith presets", List.of(PresetFile.ENDING));
    public static final FileKind PALETTE = new FileKind("Palettes", PaletteFile.ENDINGS);
    public static final FileKind PNG = new FileKind("PNG images", List.of(".png"));

    private FileKinds() {}

    /** All of them together, and then each format by itself. */
    public static List<FileKind> sheetsAnd(FileKind... others) {
        List<FileKind> each = Stream.concat(
                        Stream.of(others),
                        Arrays.stream(SheetFormat.values())
                                .map(format -> new FileKind(format.label(), format.endings())))
                .toList();
        return Lists.inserted(
                each,
                0,
                new FileKind(
                        "All that Tintsmith opens",
                        each.stream().flatMap(kind -> kind.endings().stream()).toList()));
    }

    /**
     * Asks where to save, and hands on the file with its ending. The chooser has only asked about replacing the name as
     * it was typed, so a completed name that exists is asked about again.
     */
    public static void chooseSaveFile(
            Prompts prompts, Jobs jobs, String title, FileKind kind, String stem, Consumer<Path> chosen) {
        String ending = kind.endings().get(0);
        prompts.chooseSaveFile(title, kind, stem + ending)
                .map(Path::toAbsolutePath)
                .ifPresent(typed -> {
                    Path file = FileNames.endsWith(typed, ending)
                            ? typed
                            : typed.resolveSibling(FileNames.of(typed) + ending);
                    jobs.startOnDisk(title, () -> !file.equals(typed) && Files.exists(file), taken -> {
                        if (!taken
                                || prompts.confirm(
                                        "Replace " + FileNames.of(file) + "?",
                                        file + " already exists.",
                                        "Replace",
                                        "Cancel")) {
                            chosen.accept(file);
                        }
                    });
                });
    }
}
