package org.tintsmith.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tintsmith.format.image.IndexedPng;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.support.Parallel;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;
import org.tintsmith.workspace.FolderHarvest;

/** Harvests 1,000 sheets of 832x1344, beside only decoding them. It draws them into the folder that it is given, once. */
public final class HarvestBench {
    private static final int BASES = 40;
    private static final int COLORS = 25;
    private static final int SHADES = 8;

    private HarvestBench() {}

    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        if (!Files.exists(folder)) {
            IntStream.range(0, BASES).parallel().forEach(base -> draw(folder, base));
        }
        List<Path> files = Folders.list(folder).stream().map(folder::resolve).toList();
        for (int round = 0; round < 2; round++) {
            time(
                    "decoding",
                    () -> Parallel.map(files, file -> Pictures.read(file).width(), Progress.NONE)
                                    .size() + " files");
            time("harvest", () -> {
                FolderHarvest found = FolderHarvest.of(folder, Progress.NONE);
                return found.harvest().describe() + "; "
                        + found.project(Progress.NONE).sheets().size() + " sheets in the project";
            });
        }
    }

    /** Shaded discs in cells of 64x64. Every fifth colouring merges two shades, so that it cannot be a base. */
    private static void draw(Path folder, int base) {
        PixelBuffer shades = Pictures.drawn(832, 1344, (x, y) -> {
            double distance = Math.hypot(x % 64 - 30 - x / 64 % 3, y % 64 - 30 - y / 64 % 3);
            return distance < 10 + base / 3.0
                    ? Argb.ALPHA_MASK | ((int) (distance / 2) + (x + base) / 3 % 2) % SHADES
                    : 0;
        });
        IndexedPng png = IndexedPng.of(832, 1344, (y, row) -> shades.readRow(0, y, row, row.length))
                .orElseThrow();
        for (int color = 0; color < COLORS; color++) {
            int[] ramp = new Random(color).ints(SHADES).toArray();
            if (color % 5 == 0) {
                ramp[color / 5 + 1] = ramp[0];
            }
            AtomicFile.write(
                    folder.resolve("style" + base + "/colour" + color + ".png"),
                    png.withPalette(Arrays.stream(png.palette())
                            .map(pixel -> pixel == 0 ? 0 : Argb.ALPHA_MASK | ramp[pixel & 0xff])
                            .toArray()));
        }
    }

    private static void time(String title, Supplier<String> work) {
        Duration cpuBefore = cpu();
        long start = System.nanoTime();
        String result = work.get();
        System.out.printf(
                "%s: %d ms, %d ms of CPU (%s)%n",
                title,
                (System.nanoTime() - start) / 1_000_000,
                cpu().minus(cpuBefore).toMillis(),
                result);
    }

    private static Duration cpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
