package org.tintsmith.detect.follow;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

/** Where one hand of the Liberated Pixel Cup body is, read from the gloves that lie over it. */
final class FollowGloves {
    private static final int LEAST_TEXELS = 12;

    private FollowGloves() {}

    static Sheet sheet(String name) {
        return Pictures.artwork(Pictures.read(Folders.sample("lpc/" + name + ".png")))
                .cut(new Slicing.Grid(64, 64, 0, 0), null, 0);
    }

    static int row(int cell) {
        return cell / 13;
    }

    static boolean walks(int cell) {
        return row(cell) / 4 == 2;
    }

    /**
     * The middle of the right glove on screen in the rows that face up and left, and of the left one in the others.
     * Outside the walk, only cells that show two separate gloves tell which is which. The fall is left out.
     */
    static Map<Integer, Point> hands() {
        Map<Integer, Point> hands = new TreeMap<>();
        for (Sprite cell : sheet("gear/metal_gloves_male").sprites()) {
            List<Point> gloves = gloves(cell);
            if (row(cell.index()) < 20 && (gloves.size() == 2 || (walks(cell.index()) && gloves.size() == 1))) {
                hands.put(cell.index(), gloves.get(row(cell.index()) % 4 < 2 ? gloves.size() - 1 : 0));
            }
        }
        return hands;
    }

    /** The middles of the islands, from left to right. */
    private static List<Point> gloves(Sprite cell) {
        Set<Texel> seen = new HashSet<>();
        List<Point> middles = new ArrayList<>();
        for (int i = 0; i < 64 * 64; i++) {
            List<Texel> island = new ArrayList<>();
            fill(cell, new Texel(i % 64, i / 64), seen, island);
            if (island.size() >= LEAST_TEXELS) {
                middles.add(new Point(
                        island.stream().mapToInt(Texel::x).average().orElseThrow() + 0.5,
                        island.stream().mapToInt(Texel::y).average().orElseThrow() + 0.5));
            }
        }
        middles.sort(Comparator.comparingDouble(Point::x));
        return middles;
    }

    private static void fill(Sprite cell, Texel at, Set<Texel> seen, List<Texel> island) {
        if (Argb.alpha(cell.pixelAt(at)) > 0 && seen.add(at)) {
            island.add(at);
            for (int side : new int[] {-1, 1}) {
                fill(cell, new Texel(at.x() + side, at.y()), seen, island);
                fill(cell, new Texel(at.x(), at.y() + side), seen, island);
            }
        }
    }
}
