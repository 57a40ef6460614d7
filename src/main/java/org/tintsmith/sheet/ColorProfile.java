package org.tintsmith.sheet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/**
 * Which colours a picture's stored values stand for, as the PNG chunks that say so. No arithmetic depends on it: it is
 * applied only after the tint, for the screen.
 */
public record ColorProfile(List<Chunk> chunks) {
    public static final Set<String> CHUNK_TYPES = Set.of("iCCP", "sRGB", "gAMA", "cHRM", "cICP", "mDCV", "cLLI");

    public static final ColorProfile NONE = new ColorProfile(List.of());
    public static final ColorProfile SRGB = new ColorProfile(List.of(new Chunk("sRGB", new byte[1])));

    /** The chunks gAMA and cHRM count in hundred-thousandths. */
    static final double UNIT = 100_000;

    private static final int MAX_ICC_BYTES = 16 << 20;

    /** The files of a folder mostly have one profile, which is then held once. */
    private static final Interner<ColorProfile> KNOWN = Interners.newWeakInterner();

    /** From chunks of the {@link #CHUNK_TYPES}. */
    public static ColorProfile of(List<Chunk> chunks) {
        return chunks.isEmpty() ? NONE : KNOWN.intern(new ColorProfile(List.copyOf(chunks)));
    }

    /** From the bytes of an ICC profile. It is {@link #NONE} unless they describe RGB or grey. */
    public static ColorProfile ofIcc(byte[] icc) {
        return IccProfiles.isRgb(icc) || IccProfiles.isGrey(icc) ? of(List.of(iccChunk(icc))) : NONE;
    }

    /** For values that give light when they are raised to this power, which is 1 for linear ones. */
    public static ColorProfile ofGamma(double gamma) {
        return of(List.of(new Chunk(
                "gAMA",
                ByteBuffer.allocate(4).putInt((int) Math.round(UNIT / gamma)).array())));
    }

    /** The embedded ICC profile. It is empty if there is none, or if it is damaged. */
    public Optional<byte[]> icc() {
        return find("iCCP").map(Chunk::bytes).flatMap(data -> {
            // The profile follows its name, a zero and the method of compression.
            int start = Math.min(data.length, Bytes.indexOf(data, (byte) 0) + 2);
            try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(data, start, data.length - start))) {
                return Optional.of(in.readNBytes(MAX_ICC_BYTES));
            } catch (IOException damaged) {
                return Optional.empty();
            }
        });
    }

    /** Whether it has an ICC profile of RGB, which a grey PNG may not have. */
    public boolean needsColor() {
        return icc().filter(IccProfiles::isRgb).isPresent();
    }

    /** This profile as a PNG in colour may have it: one for grey becomes one for RGB, in which greys look the same. */
    public ColorProfile forColor() {
        return icc().filter(IccProfiles::isGrey)
                .map(grey -> of(chunks.stream()
                        .flatMap(chunk -> (chunk.is("iCCP")
                                        ? IccProfiles.greyAsRgb(grey).map(ColorProfile::iccChunk)
                                        : Optional.of(chunk))
                                .stream())
                        .toList()))
                .orElse(this);
    }

    /** An ICC profile of RGB that says what this one does. It is empty where the values are to be taken as sRGB. */
    public Optional<byte[]> asIcc() {
        return ChunkColors.icc(forColor());
    }

    Optional<Chunk> find(String type) {
        return chunks.stream().filter(chunk -> chunk.is(type)).findFirst();
    }

    private static Chunk iccChunk(byte[] icc) {
        try (InputStream packed = new DeflaterInputStream(new ByteArrayInputStream(icc))) {
            return new Chunk("iCCP", Bytes.concat("ICC profile\0\0".getBytes(US_ASCII), packed.readAllBytes()));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
