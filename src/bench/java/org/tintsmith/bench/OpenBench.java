package org.tintsmith.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.nio.file.Path;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Progress;

/** The time to read and cut a sheet of 16x16 sprites in a new process, and the heap that it then holds. */
public final class OpenBench {
    private OpenBench() {}

    public static void main(String[] args) {
        long before = heap();
        long start = System.nanoTime();
        Sheet sheet = SheetFormat.read(Path.of(args[0]), Progress.NONE).cut(new Slicing.Grid(16, 16, 0, 0), null, 0);
        long millis = (System.nanoTime() - start) / 1_000_000;
        long held = heap() - before;
        System.out.printf("%d sprites: %d ms, %.1f MB%n", sheet.sprites().size(), millis, held / 1e6);
    }

    private static long heap() {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed();
    }
}
