package org.tintsmith.export.diff;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.image.TimedPicture;
import org.tintsmith.support.FileNames;

/** Finds the variants that have files of their own: single sprites, moving pictures and meshes. It reads none of them. */
final class FileVariants {
    private static final List<String> OBJ_ENDINGS = List.of(".alpha.png", ".obj", ".mtl", ".png");

    private FileVariants() {}

    static void find(OutputComparison output) {
        Map<Path, List<Path>> filesByPicture = output.unclaimed().stream()
                .collect(Collectors.groupingBy(
                        file -> pictureOf(file, output), LinkedHashMap::new, Collectors.toList()));
        filesByPicture.forEach((picture, files) -> {
            if (ImageFiles.isImageName(picture) || FileNames.endsWith(picture, ".glb")) {
                boolean isMesh = files.stream().anyMatch(file -> !ImageFiles.isImageName(file));
                output.add(
                        files,
                        List.of(new VariantChange(
                                FileNames.withoutExtension(output.nameOf(picture)),
                                output.fateOf(picture),
                                () -> compare(output.before.frames(picture), output.after.frames(picture), isMesh))));
            }
        });
    }

    /** An OBJ's four files are one variant, which its texture shows. */
    private static Path pictureOf(Path file, OutputComparison output) {
        String name = FileNames.of(file);
        return OBJ_ENDINGS.stream()
                .filter(name::endsWith)
                .map(ending -> name.substring(0, name.length() - ending.length()))
                .filter(stem -> Stream.of(output.before, output.after)
                        .anyMatch(side -> side.has(file.resolveSibling(stem + ".obj"))))
                .findFirst()
                .map(stem -> file.resolveSibling(stem + ".png"))
                .orElse(file);
    }

    /** Of a moving picture, the first frame that differs is shown. */
    private static BeforeAndAfter compare(List<TimedPicture> before, List<TimedPicture> after, boolean isMesh) {
        int shared = Math.min(before.size(), after.size());
        OptionalInt differing = IntStream.range(0, shared)
                .filter(index -> !Look.of(before.get(index).pixels())
                        .changesTo(Look.of(after.get(index).pixels()))
                        .isEmpty())
                .findFirst();
        List<String> others = List.of();
        if (shared > 0 && !timing(before).equals(timing(after))) {
            others = List.of("timing");
        } else if (shared > 0 && differing.isEmpty()) {
            others = List.of(isMesh ? "grip or form" : "only how it is stored");
        }
        return BeforeAndAfter.of(frame(before, differing.orElse(0)), frame(after, differing.orElse(0)), others);
    }

    private static Optional<Look> frame(List<TimedPicture> frames, int index) {
        return frames.stream().skip(index).findFirst().map(frame -> Look.of(frame.pixels()));
    }

    private static List<Integer> timing(List<TimedPicture> frames) {
        return frames.stream().map(TimedPicture::millis).toList();
    }
}
