package org.tintsmith.format.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tintsmith.format.io.TextFile;
import org.tintsmith.image.Rgb;
import org.tintsmith.support.Failure;

/** Reads GIMP {@code .gpl}, JASC {@code .pal} and {@code .hex} palettes, told apart by their first line. */
public final class PaletteFile {
    public static final List<String> ENDINGS = List.of(".gpl", ".pal", ".hex");

    private static final int MAX_COLORS = 4096;
    private static final Pattern LEVELS = Pattern.compile("(\\d{1,3})\\s+(\\d{1,3})\\s+(\\d{1,3})(\\s.*)?");
    private static final Pattern GIMP_NOTE = Pattern.compile("#.*|(Name|Columns|Channels):.*");

    private enum Kind {
        UNKNOWN,
        GIMP,
        JASC,
        HEX
    }

    private final List<Rgb> colors = new ArrayList<>();
    /** A JASC file's version and count. */
    private final List<String> preamble = new ArrayList<>();

    private Kind kind = Kind.UNKNOWN;

    private PaletteFile() {}

    public static List<Rgb> read(Path file) {
        PaletteFile palette = new PaletteFile();
        TextFile.forEachLine(file, palette::addLine);
        if (palette.colors.isEmpty()) {
            throw new Failure(file, "the palette holds no colours.");
        }
        if (palette.kind == Kind.JASC && !palette.preamble.get(1).equals(String.valueOf(palette.colors.size()))) {
            throw new Failure(
                    file,
                    "it declares " + palette.preamble.get(1) + " colours but holds " + palette.colors.size()
                            + ". Correct the count, or save it again.");
        }
        return List.copyOf(palette.colors);
    }

    private void addLine(String line) {
        if (line.isEmpty() || (kind == Kind.GIMP && GIMP_NOTE.matcher(line).matches())) {
            return;
        }
        if (kind == Kind.UNKNOWN && line.equalsIgnoreCase("GIMP Palette")) {
            kind = Kind.GIMP;
        } else if (kind == Kind.UNKNOWN && line.equalsIgnoreCase("JASC-PAL")) {
            kind = Kind.JASC;
        } else if (kind == Kind.JASC && preamble.size() < 2) {
            preamble.add(line);
        } else if (colors.size() == MAX_COLORS) {
            throw new Failure("the palette passes the limit of 4,096 colours.");
        } else {
            kind = kind == Kind.UNKNOWN ? Kind.HEX : kind;
            colors.add(color(line));
        }
    }

    private Rgb color(String line) {
        try {
            if (kind == Kind.HEX) {
                return Rgb.parse(line);
            }
            Matcher levels = LEVELS.matcher(line);
            if (!levels.matches()) {
                throw new Failure("\"" + line + "\" is not a colour; write red, green and blue from 0 to 255.");
            }
            return new Rgb(
                    Integer.parseInt(levels.group(1)),
                    Integer.parseInt(levels.group(2)),
                    Integer.parseInt(levels.group(3)));
        } catch (IllegalArgumentException notAColor) {
            throw new Failure(notAColor.getMessage() + ".");
        }
    }
}
