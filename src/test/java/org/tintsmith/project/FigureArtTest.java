package org.tintsmith.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.render.Layering;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Fingers;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.testing.Pictures;

class FigureArtTest {
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;
    private static final Figure.Layer ITEM = new Figure.Layer("item", "sheet", "hand", "", false);

    @Test
    void framesEqualThePlainReference() {
        Random random = new Random(12);
        for (int trial = 0; trial < 400; trial++) {
            PixelBuffer body = picture(random);
            PixelBuffer hair = picture(random);
            PixelBuffer item = picture(random);
            int pad = random.nextInt(5);
            Point grip = place(random);
            double angle = 45 * random.nextInt(8);
            Double wanted = switch (trial % 3) {
                case 0 -> null;
                case 1 -> 45.0 * random.nextInt(8);
                default -> 360 * random.nextDouble();
            };
            NamedPoint hand = new NamedPoint(
                    place(random), wanted, random.nextBoolean(), random.nextBoolean(), NamedPoint.Origin.PLACED, null);
            FigureArt art = art(
                    pad,
                    List.of(Figure.Layer.ofFrames("body"), ITEM, Figure.Layer.ofFrames("hair")),
                    sheet("body", body, SpriteSettings.NONE.withPoint("hand", hand)),
                    sheet("hair", hair, SpriteSettings.NONE),
                    sheet(
                            "item",
                            item,
                            SpriteSettings.NONE.withGrip(new Grip.At(grip)).withAngle(angle)));

            Pictures.assertSame(
                    firstFrame(art), Pictures.drawn(body.width() + 2 * pad, body.height() + 2 * pad, (x, y) -> {
                        int held = held(item, grip, angle, hand, new Point(x - pad + 0.5, y - pad + 0.5));
                        int skin = at(body, x - pad, y - pad);
                        int top = at(
                                hair,
                                x - pad - Math.floor((body.width() - hair.width()) / 2.0),
                                y - pad - Math.floor((body.height() - hair.height()) / 2.0));
                        return (hand.behind() ? IntStream.of(held, skin, top) : IntStream.of(skin, held, top))
                                .reduce(0, (under, next) -> Layering.over(next, under));
                    }));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0, false, 2, 1",
        "90, false, 1, 0",
        "180, false, 0, 1",
        "270, true, 1, 2",
        ", true, 0, 1",
        ", false, 2, 1"
    })
    void anItemPointsTheWayOfItsPoint(Double angle, boolean mirror, int tipX, int tipY) {
        NamedPoint hand =
                NamedPoint.placedAt(new Point(1.5, 1.5)).withAngle(angle).withMirror(mirror);
        FigureArt art = art(
                0,
                List.of(Figure.Layer.ofFrames("body"), ITEM),
                sheet("body", new PixelBuffer(3, 3), SpriteSettings.NONE.withPoint("hand", hand)),
                sheet(
                        "item",
                        PixelBuffer.wrap(2, 1, new int[] {RED, BLUE}),
                        SpriteSettings.NONE
                                .withGrip(new Grip.At(new Point(0.5, 0.5)))
                                .withAngle(0.0)));
        Pictures.assertSame(
                firstFrame(art),
                Pictures.drawn(3, 3, (x, y) -> x == 1 && y == 1 ? RED : x == tipX && y == tipY ? BLUE : 0));
    }

    @Test
    void whatIsWornOnTheFingersGoesOverTheItem() {
        int glove = 0xff00ff00;
        NamedPoint hand = NamedPoint.placedAt(new Point(2.5, 0.5));
        NamedPoint painted =
                hand.withFingers(Fingers.NONE.with(List.of(new Texel(0, 0), new Texel(5, 0), new Texel(99, 0)), true));
        BiFunction<NamedPoint, Boolean, int[]> drawn = (point, fingers) -> firstFrame(art(
                        0,
                        List.of(
                                Figure.Layer.ofFrames("body"),
                                Figure.Layer.ofFrames("glove"),
                                ITEM.withFingers(fingers)),
                        sheet(
                                "body",
                                Pictures.drawn(6, 1, (x, y) -> x < 5 ? RED : 0),
                                SpriteSettings.NONE.withPoint("hand", point)),
                        sheet("glove", Pictures.drawn(6, 1, (x, y) -> x == 2 ? glove : 0), SpriteSettings.NONE),
                        sheet(
                                "item",
                                Pictures.drawn(6, 1, (x, y) -> BLUE),
                                SpriteSettings.NONE.withGrip(new Grip.At(hand.at())))))
                .toArray();

        assertThat(drawn.apply(hand, true)).containsExactly(BLUE, RED, glove, RED, BLUE, BLUE);
        assertThat(drawn.apply(painted, true)).containsExactly(RED, BLUE, BLUE, BLUE, BLUE, BLUE);
        assertThat(drawn.apply(painted, false)).containsOnly(BLUE);
    }

    @ParameterizedTest
    @CsvSource({"0, true", "90, true", "180, true", "270, true", "45, false"})
    void aCleanQuarterTurnIsThePlainOne(double angle, boolean same) {
        OpenSheet body = sheet(
                "body",
                new PixelBuffer(24, 24),
                SpriteSettings.NONE.withPoint(
                        "hand", NamedPoint.placedAt(new Point(12, 12)).withAngle(angle)));
        OpenSheet item = sheet(
                "item",
                Pictures.noise(new Random(1), 9, 9).map(pixel -> pixel | 0xff000000),
                SpriteSettings.NONE.withGrip(new Grip.At(new Point(2, 3))).withAngle(0.0));
        FigureArt plain = art(0, List.of(Figure.Layer.ofFrames("body"), ITEM), body, item);
        FigureArt clean = new FigureArt(
                plain.figure().withCleanTurns(true),
                Project.EMPTY,
                name -> Optional.of(name.equals("body") ? body : item));

        assertThat(Arrays.equals(firstFrame(clean).toArray(), firstFrame(plain).toArray()))
                .isEqualTo(same);
    }

    /** Flips the item, and finds the texel under a centre by its distance and its way from the point. */
    private static int held(PixelBuffer item, Point grip, double angle, NamedPoint hand, Point centre) {
        PixelBuffer flipped = hand.mirror()
                ? Pictures.drawn(item.width(), item.height(), (x, y) -> item.get(item.width() - 1 - x, y))
                : item;
        double gripX = hand.mirror() ? item.width() - grip.x() : grip.x();
        double own = hand.mirror() ? 180 - angle : angle;
        double turn = hand.angle() == null ? 0 : hand.angle() - own;
        double way =
                Math.atan2(hand.at().y() - centre.y(), centre.x() - hand.at().x()) - Math.toRadians(turn);
        double distance = centre.distanceTo(hand.at());
        return at(flipped, gripX + distance * Math.cos(way) + 1e-9, grip.y() - distance * Math.sin(way) + 1e-9);
    }

    private static int at(PixelBuffer picture, double x, double y) {
        Texel texel = new Point(x, y).texel();
        return picture.bounds().contains(texel.x(), texel.y()) ? picture.get(texel.x(), texel.y()) : 0;
    }

    private static PixelBuffer picture(Random random) {
        return Pictures.noise(random, 1 + random.nextInt(9), 1 + random.nextInt(9));
    }

    private static Point place(Random random) {
        return new Point(random.nextInt(-4, 20) / 2.0, random.nextInt(-4, 20) / 2.0);
    }

    private static OpenSheet sheet(String name, PixelBuffer pixels, SpriteSettings settings) {
        SheetEntry entry = SheetEntry.of(Path.of(name + ".png"))
                .withAlphaThreshold(26)
                .changeSprites(List.of("sheet"), (key, old) -> settings);
        return new OpenSheet(entry, entry.cut(Pictures.artwork(pixels)));
    }

    private static FigureArt art(int pad, List<Figure.Layer> layers, OpenSheet... sheets) {
        return new FigureArt(
                new Figure("f", pad, layers, false),
                Project.EMPTY,
                name -> Stream.of(sheets)
                        .filter(sheet -> sheet.entry().name().equals(name))
                        .findFirst());
    }

    private static PixelBuffer firstFrame(FigureArt art) {
        assertThat(art.problems()).isEmpty();
        return art.draw(art.base().orElseThrow().sprites().get(0));
    }
}
