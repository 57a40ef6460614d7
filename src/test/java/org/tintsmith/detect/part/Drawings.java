package org.tintsmith.detect.part;

import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Part;

/** Small weapons in known colours. */
final class Drawings {
    static final String STEEL = "abcd";
    static final String WOOD = "uvw";
    static final String GEM = "rs";
    static final String BLUE_STEEL = "efg";
    private static final Map<Character, Integer> COLORS = Map.ofEntries(
            Map.entry('.', 0),
            Map.entry('#', 0xff1c1c24),
            Map.entry('~', 0x60404048),
            Map.entry('=', 0xff373737),
            Map.entry('+', 0xffffffff),
            Map.entry('p', 0xff6974ae),
            Map.entry('t', 0xff78aec4),
            Map.entry('B', 0xff001c8a),
            Map.entry('R', 0xff400000),
            Map.entry('a', 0xff505050),
            Map.entry('b', 0xff888888),
            Map.entry('c', 0xffbcbcbc),
            Map.entry('d', 0xfff0f0f0),
            Map.entry('e', 0xff506890),
            Map.entry('f', 0xff84a0c0),
            Map.entry('g', 0xffbcd4e8),
            Map.entry('u', 0xff603018),
            Map.entry('v', 0xff8c5428),
            Map.entry('w', 0xffb88448),
            Map.entry('r', 0xff901030),
            Map.entry('s', 0xffe03048));
    static final PixelBuffer SWORD = draw(
            ".##############.",
            "#wwww#rs#dddddd#",
            "#vvvvvrsccccccc#",
            "#uuuuursbbbbbbb#",
            ".#####rsaaaaaaa#",
            "..~~~~#########.",
            "....~~~~~~~~~~..");
    static final PixelBuffer KNIFE = draw(".#########.", "#wwwgggggg#", "#vvvffffff#", "#uuueeeeee#", ".#########.");
    static final List<PixelBuffer> ART = List.of(SWORD, KNIFE);

    private Drawings() {}

    static PixelBuffer draw(String... rows) {
        return PixelBuffer.wrap(
                rows[0].length(),
                rows.length,
                String.join("", rows)
                        .chars()
                        .map(letter -> COLORS.get((char) letter))
                        .toArray());
    }

    static List<Texel> texels(PixelBuffer sprite, IntPredicate wanted) {
        return IntStream.range(0, sprite.width() * sprite.height())
                .mapToObj(at -> new Texel(at % sprite.width(), at / sprite.width()))
                .filter(texel -> wanted.test(sprite.get(texel.x(), texel.y())))
                .toList();
    }

    static List<Texel> texels(PixelBuffer sprite, String letters) {
        return texels(sprite, pixel -> letters.chars().anyMatch(letter -> COLORS.get((char) letter) == pixel));
    }

    static boolean holds(Part part, int pixel) {
        return Argb.alpha(pixel) > 0 && (part.colors().contains(Rgb.of(pixel)) || part.rangesHold(pixel));
    }
    /** The letters of the colours of {@link #ART} that a part takes, in order. */
    static String lettersIn(Part part) {
        return lettersIn(part, ART);
    }

    static String lettersIn(Part part, List<PixelBuffer> art) {
        return COLORS.keySet().stream()
                .filter(letter -> art.stream()
                        .anyMatch(sprite -> !texels(sprite, "" + letter).isEmpty()))
                .filter(letter -> holds(part, COLORS.get(letter)))
                .sorted()
                .map(String::valueOf)
                .collect(Collectors.joining());
    }
}
