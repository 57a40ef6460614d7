package org.tintsmith.export.build;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.tintsmith.format.image.PngMetadata;
import org.tintsmith.sheet.Chunk;
import org.tintsmith.sheet.ColorProfile;

/** Tells whether two PNGs say the same beside their pixels. */
final class SameChunks {
    /** An optimiser may strip these or add them, and the picture looks and stands as it did. */
    private static final Set<String> NOTES = Set.of("tEXt", "zTXt", "iTXt", "pHYs", "eXIf", "sBIT", "bKGD");

    private SameChunks() {}

    static boolean test(byte[] wanted, byte[] found, boolean mayBeOptimised) throws IOException {
        List<Chunk> ours = chunksOf(wanted);
        List<Chunk> theirs = chunksOf(found);
        if (ours.equals(theirs)) {
            return true;
        }
        return mayBeOptimised
                && Arrays.equals(colorsOf(ours), colorsOf(theirs))
                && ofType(ours, PngMetadata.OFFSETS).equals(ofType(theirs, PngMetadata.OFFSETS))
                && ours.stream()
                        .filter(chunk -> !ColorProfile.CHUNK_TYPES.contains(chunk.type()))
                        .allMatch(chunk -> theirs.contains(chunk)
                                || (NOTES.contains(chunk.type())
                                        && ofType(theirs, chunk.type()).isEmpty()));
    }

    private static List<Chunk> chunksOf(byte[] png) throws IOException {
        return PngMetadata.read(new ByteArrayInputStream(png), PngMetadata::isCarried, () -> {});
    }

    /** What the colour chunks mean, which is nothing for sRGB. */
    private static byte[] colorsOf(List<Chunk> chunks) {
        return new ColorProfile(chunks).asIcc().orElse(new byte[0]);
    }

    private static List<Chunk> ofType(List<Chunk> chunks, String type) {
        return chunks.stream().filter(chunk -> chunk.is(type)).toList();
    }
}
