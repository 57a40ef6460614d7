package org.tintsmith.format.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tintsmith.format.io.TextFile;
import org.tintsmith.image.Rgb;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;

/** Reads a palette. GIMP's, JASC's, Paint.NET's and a list of hex colours are told apart by their first line. */
public final class PaletteFile {
    public static final List<String> ENDINGS =
            List.of(".gpl", ".pal", ".hex", ".txt", ".png", ".gif", ".aseprite", ".ase");

    static final int MAX_COLORS = 4096;
    private static final String TOO_MANY = "the palette passes the limit of 4,096 colours.";
    private static final Pattern LEVELS = Pattern.compile("(\\d{1,3})\\s+(\\d{1,3})\\s+(\\d{1,3})(\\s.*)?");
    private static final Pattern GIMP_NOTE = Pattern.compile("#.*|(Name|Columns|Channels):.*");

    private enum Kind {
        UNKNOWN,
        GIMP,
        JASC,
        PAINT_NET,
        HEX
    }

    private final List<Rgb> colors = new ArrayList<>();
    /** A JASC file's version and count. */
    private final List<String> preamble = new ArrayList<>();

    private Kind kind = Kind.UNKNOWN;

    /** Only Paint.NET's ending or its comments tell that eight digits start with the alpha. */
    private boolean alphaIsFirst;

    private PaletteFile(Path file) {
        alphaIsFirst = FileNames.endsWith(file, ".txt");
    }

    public static List<Rgb> read(Path file) {
        List<Rgb> colors = Failure.in(file, () -> BinaryPalettes.read(file)).orElseGet(() -> readText(file));
        if (colors.isEmpty() || colors.size() > MAX_COLORS) {
            throw new Failure(file, colors.isEmpty() ? "the palette holds no colours." : TOO_MANY);
        }
        return List.copyOf(colors);
    }

    private static List<Rgb> readText(Path file) {
        PaletteFile palette = new PaletteFile(file);
        TextFile.forEachLine(file, palette::addLine);
        if (!palette.colors.isEmpty()
                && palette.kind == Kind.JASC
                && !palette.preamble.get(1).equals(String.valueOf(palette.colors.size()))) {
            throw new Failure(
                    file,
                    "it declares " + palette.preamble.get(1) + " colours but holds " + palette.colors.size()
                            + ". Correct the count, or save it again.");
        }
        return palette.colors;
    }

    private void addLine(String line) {
        if (line.isEmpty() || (kind == Kind.GIMP && GIMP_NOTE.matcher(line).matches())) {
            return;
        }
        if (line.startsWith(";")) {
            alphaIsFirst = true;
        } else if (kind == Kind.UNKNOWN && line.equalsIgnoreCase("GIMP Palette")) {
            kind = Kind.GIMP;
        } else if (kind == Kind.UNKNOWN && line.equalsIgnoreCase("JASC-PAL")) {
            kind = Kind.JASC;
        } else if (kind == Kind.JASC && preamble.size() < 2) {
            preamble.add(line);
        } else if (colors.size() == MAX_COLORS) {
            throw new Failure(TOO_MANY);
        } else {
            kind = kind != Kind.UNKNOWN ? kind : alphaIsFirst ? Kind.PAINT_NET : Kind.HEX;
            colors.add(color(line));
        }
    }

    private Rgb color(String line) {
        try {
            if (kind == Kind.PAINT_NET) {
                return Rgb.parse(
                        line.replaceFirst("\\s*;.*", "").replaceFirst("^#?\\p{XDigit}{2}(\\p{XDigit}{6})$", "$1"));
            }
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
