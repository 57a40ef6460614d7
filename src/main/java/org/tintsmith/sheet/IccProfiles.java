package org.tintsmith.sheet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/** Writes ICC profiles of three primaries and one tone curve. The JDK has no way to make one from numbers. */
final class IccProfiles {
    /** The XYZ of the white that profiles are adapted to. */
    static final double[] D50 = {0.9642, 1, 0.8249};

    private static final double[][] SRGB_PRIMARIES = {
        {0.43607, 0.22249, 0.01392}, {0.38515, 0.71687, 0.09708}, {0.14307, 0.06061, 0.71410}
    };

    private static final int HEADER_BYTES = 128;
    private static final int ENTRY_BYTES = 12;
    private static final int VERSION_2_4 = 0x02400000;

    private IccProfiles() {}

    static boolean isRgb(byte[] icc) {
        return icc.length > HEADER_BYTES && word(icc, 16).equals("RGB ");
    }

    static boolean isGrey(byte[] icc) {
        return icc.length > HEADER_BYTES && word(icc, 16).equals("GRAY");
    }

    /** The grey profile's tone curve with the primaries of sRGB. It is empty if the profile has no curve of light. */
    static Optional<byte[]> greyAsRgb(byte[] grey) {
        return tag(grey, "kTRC").filter(curve -> word(grey, 20).equals("XYZ ")).map(curve -> {
            Map<String, byte[]> texts = new LinkedHashMap<>();
            List.of("desc", "cprt").forEach(name -> tag(grey, name).ifPresent(data -> texts.put(name, data)));
            return write(ByteBuffer.wrap(grey).getInt(8), texts, SRGB_PRIMARIES, curve);
        });
    }

    /**
     * @param primaries the XYZ of red, green and blue, adapted to {@link #D50}
     * @param toLight from a stored value to light, both from 0 to 1
     */
    static byte[] of(double[][] primaries, DoubleUnaryOperator toLight) {
        ByteBuffer curve = ByteBuffer.allocate(12 + 2 * 256);
        curve.put("curv".getBytes(US_ASCII)).putInt(0).putInt(256);
        for (int level = 0; level < 256; level++) {
            curve.putShort((short) Math.round(0xffff * toLight.applyAsDouble(level / 255.0)));
        }
        return write(VERSION_2_4, Map.of(), primaries, curve.array());
    }

    private static byte[] write(int version, Map<String, byte[]> texts, double[][] primaries, byte[] curve) {
        Map<String, byte[]> tags = new LinkedHashMap<>(texts);
        tags.put("wtpt", xyz(D50));
        for (int channel = 0; channel < 3; channel++) {
            tags.put("rgb".charAt(channel) + "XYZ", xyz(primaries[channel]));
            tags.put("rgb".charAt(channel) + "TRC", curve);
        }
        int next = HEADER_BYTES + 4 + ENTRY_BYTES * tags.size();
        ByteBuffer icc = ByteBuffer.allocate(
                next + tags.values().stream().mapToInt(IccProfiles::padded).sum());
        icc.putInt(0, icc.capacity())
                .putInt(8, version)
                .put(12, "mntrRGB XYZ ".getBytes(US_ASCII))
                .put(36, "acsp".getBytes(US_ASCII))
                .put(68, xyz(D50), 8, 12)
                .position(HEADER_BYTES)
                .putInt(tags.size());
        for (Map.Entry<String, byte[]> tag : tags.entrySet()) {
            icc.put(tag.getKey().getBytes(US_ASCII))
                    .putInt(next)
                    .putInt(tag.getValue().length)
                    .put(next, tag.getValue());
            next += padded(tag.getValue());
        }
        return icc.array();
    }

    private static Optional<byte[]> tag(byte[] icc, String name) {
        ByteBuffer bytes = ByteBuffer.wrap(icc);
        int first = HEADER_BYTES + 4;
        for (int i = 0; first + ENTRY_BYTES * (i + 1) <= icc.length && i < bytes.getInt(HEADER_BYTES); i++) {
            int entry = first + ENTRY_BYTES * i;
            int start = bytes.getInt(entry + 4);
            int length = bytes.getInt(entry + 8);
            if (word(icc, entry).equals(name) && start >= 0 && length >= 0 && length <= icc.length - start) {
                return Optional.of(Arrays.copyOfRange(icc, start, start + length));
            }
        }
        return Optional.empty();
    }

    private static byte[] xyz(double[] color) {
        ByteBuffer tag = ByteBuffer.allocate(20);
        tag.put("XYZ ".getBytes(US_ASCII)).putInt(0);
        Arrays.stream(color).forEach(value -> tag.putInt((int) Math.round(value * 0x10000)));
        return tag.array();
    }

    private static int padded(byte[] data) {
        return (data.length + 3) / 4 * 4;
    }

    private static String word(byte[] icc, int start) {
        return new String(icc, start, 4, US_ASCII);
    }
}
