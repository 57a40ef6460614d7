package org.tintsmith.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.Map;
import org.tintsmith.detect.follow.FollowWalker;
import org.tintsmith.detect.follow.Follower;
import org.tintsmith.image.Point;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Progress;

/** The processor time to follow a hand through 273 drawn frames. Its arguments are a frame's side and how many frames are placed. */
public final class FollowBench {
    private static final int FRAMES = 273;

    private FollowBench() {}

    public static void main(String[] args) {
        FollowWalker walker = FollowWalker.of(Integer.parseInt(args[0]), FRAMES);
        int count = Integer.parseInt(args[1]);
        Map<Sprite, Point> placed = new HashMap<>();
        for (int i = 0; i < count; i++) {
            placed.put(walker.frames().get(i * FRAMES / count), walker.hands().get(i * FRAMES / count));
        }
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        for (int run = 1; run <= 3; run++) {
            long start = clock.getCurrentThreadCpuTime();
            int found = Follower.follow(placed, walker.frames(), Progress.NONE).size();
            System.out.printf(
                    "%s texels, %d placed, %d followed, run %d: %d ms%n",
                    args[0], count, found, run, (clock.getCurrentThreadCpuTime() - start) / 1_000_000);
        }
    }
}
