package org.tintsmith.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.UniqueNames;

/** Turns users' names into paths that stay inside one folder and stay distinct, on Windows and any other disk. */
public final class OutputFolder {
    private static final Pattern FORBIDDEN = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}<>:\"/\\\\|?*]|^[. ]|[. ]$");
    private static final Pattern DEVICE =
            Pattern.compile("(?i)^(con|prn|aux|nul|conin\\$|conout\\$|(com|lpt)[0-9¹²³])(?= *(\\.|$))");
    private static final int MAX_NAME_BYTES = 180;
    private static final int LONGEST_PLAIN_DEVICE = "com1".length();

    private final Path path;
    private final UniqueNames names = new UniqueNames("~", FileNames::folded);
    private final Map<String, OutputFolder> folders = new HashMap<>();

    public OutputFolder(Path path) {
        this.path = path;
    }

    /** The sub-folder for this name, which is the same one each time. */
    public OutputFolder folder(String name) {
        return folders.computeIfAbsent(name, added -> new OutputFolder(claim(portable(name), "")));
    }

    /** A new file. Slashes in {@code name} make sub-folders, and those in {@code suffix} do not. */
    public Path file(String name, String suffix, String ending) {
        int slash = name.indexOf('/');
        if (slash >= 0) {
            return folder(name.substring(0, slash)).file(name.substring(slash + 1), suffix, ending);
        }
        return claim(portable(name + suffix), ending);
    }

    private Path claim(String stem, String ending) {
        try {
            return path.resolve(names.claim(stem, ending));
        } catch (InvalidPathException unspellable) {
            throw new Failure(
                    path,
                    "this system's locale cannot spell the name \"" + stem
                            + "\". Use a UTF-8 locale, such as LANG=C.UTF-8.");
        }
    }

    /** Most names need no change, and a large output has tens of thousands. */
    private static boolean isPlain(String name) {
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            if (letter > Byte.MAX_VALUE || !(Character.isLetterOrDigit(letter) || letter == '_' || letter == '-')) {
                return false;
            }
        }
        return name.length() > LONGEST_PLAIN_DEVICE && name.length() <= MAX_NAME_BYTES;
    }

    private static String portable(String name) {
        if (isPlain(name)) {
            return name;
        }
        CharBuffer text = CharBuffer.wrap(FORBIDDEN.matcher(name).replaceAll("_"));
        UTF_8.newEncoder().encode(text, ByteBuffer.allocate(MAX_NAME_BYTES), true);
        String safe = FORBIDDEN.matcher(text.flip()).replaceAll("_");
        return safe.isEmpty() ? "_" : DEVICE.matcher(safe).replaceFirst("$1_");
    }
}
