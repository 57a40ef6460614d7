package org.tintsmith.detect.follow;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Pictures;

/** A walking figure of any size, with two hands that are drawn alike, on frames that differ in size and are trimmed. */
public record FollowWalker(int size, List<Sprite> frames, List<Point> heads, List<Point> hands, Sheet sheet) {
    /** The first half of the frames face the viewer, and the rest show the back, with the hand on the other side. */
    public static FollowWalker of(int size, int count) {
        Random random = new Random(size);
        PixelBuffer page = new PixelBuffer(size * 16, size * ((count + 15) / 16));
        List<Frame> frames = new ArrayList<>();
        List<Point> heads = new ArrayList<>();
        List<Point> hands = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            boolean front = i < count / 2;
            int swing = (int) Math.round(size * 0.08 * Math.sin(i * Math.PI / 4));
            int bob = i % 2 * Math.max(1, size / 50);
            Rect stored = new Rect(i % 16 * size, i / 16 * size, size, size);
            page.paste(
                    Pictures.drawn(
                            size,
                            size,
                            (x, y) -> color((x + 0.5) / size, (y - bob + 0.5) / size, swing / (double) size, front)),
                    stored.x(),
                    stored.y());
            int left = random.nextInt(size);
            int top = random.nextInt(size);
            frames.add(
                    Frame.of("f" + i, 0, stored).trimmedFrom(left, top, left + size + random.nextInt(9), top + size));
            heads.add(new Point(left + size / 2 + 0.25, top + bob + size / 5 + 0.5));
            hands.add(new Point(
                    left + (int) (size * (front ? 0.2 : 0.8)) + 0.5,
                    top + bob + (int) (size * 0.58) + (front ? swing : -swing) + 0.75));
        }
        Sheet sheet = new Artwork(
                        Artwork.Kind.ATLAS,
                        List.of(new Page("walker", page, false)),
                        frames,
                        null,
                        null,
                        List.of(),
                        List.of(),
                        List.of())
                .cut(Slicing.By.FILE, null, 0);
        return new FollowWalker(size, sheet.sprites(), heads, hands, sheet);
    }

    private static int color(double x, double y, double swing, boolean front) {
        double side = Math.signum(x - 0.5);
        double out = Math.abs(x - 0.5);
        double hand = Math.hypot(out - 0.3, y - 0.58 + side * swing);
        double head = Math.hypot(out, y - 0.2);
        if (hand < 0.1) {
            return hand < 0.06 ? 0xfff0c8a0 : 0xff503020;
        }
        if (head < 0.18) {
            return front && Math.hypot(out - 0.08, y - 0.22) < 0.045
                    ? 0xff2040c0
                    : front && y > 0.14 ? 0xfff0c8a0 : 0xff904818;
        }
        if (y > 0.36 && ((out < 0.17 && y < 0.68) || (Math.abs(out - 0.24) < 0.07 && y < 0.55 - side * swing))) {
            return 0xff308040;
        }
        return y > 0.6 && y < 0.85 + side * swing && Math.abs(out - 0.1) < 0.06 ? 0xff404060 : 0;
    }
}
