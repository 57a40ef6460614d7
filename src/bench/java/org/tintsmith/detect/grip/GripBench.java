package org.tintsmith.detect.grip;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.stream.IntStream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Pictures;

/** The processor time to find a grip, by the size of the picture, and to guess what 100,000 sprites hold. */
public final class GripBench {
    private GripBench() {}

    public static void main(String[] args) {
        LabelledItem sword = ItemArt.armoury().get(0);
        for (int side : new int[] {48, 256}) {
            PixelBuffer art =
                    ItemArt.shadowed(sword.enlarged(side / 32.0).rotated(45).pixels(), 0x70000000);
            time("grip at " + side, 1000, () -> GripFinder.find(ItemArt.sprite(art)));
        }
        PixelBuffer one = ItemArt.sword();
        Sheet many =
                ItemArt.sheet(Pictures.drawn(400 * 16, 250 * 16, (x, y) -> one.get(x % 16 * 2, y % 16 * 2)), 16, 16);
        time("contents of 100,000", 1, () -> SheetContents.guess(many));
        Sprite huge = ItemArt.sprite(Pictures.drawn(16_384, 16_384, (x, y) -> one.get(x / 512, y / 512)));
        time("grip at 16,384", 1, () -> GripFinder.find(huge));
    }

    /** Prints the first round, and a second one that is warm. */
    private static void time(String name, int runs, Runnable work) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        for (String round : List.of("first", "warm")) {
            long start = threads.getCurrentThreadCpuTime();
            IntStream.range(0, runs).forEach(run -> work.run());
            System.out.printf(
                    "%s, %s: %.2f ms%n", name, round, (threads.getCurrentThreadCpuTime() - start) / 1e6 / runs);
        }
    }
}
