package org.tintsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.Main;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Limits;
import org.tintsmith.testing.AsepriteFixture;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

/** Each limit is refused by name in a real process with a heap of 256 MB, so before the memory is taken. */
class LimitsTest {
    @TempDir
    Path folder;

    @Test
    void anImageIsRefusedByItsDeclaredSize() throws Exception {
        refuse("16,384 pixels on a side", declaring("a.png", 16_385, 1));
        refuse("134,217,728 pixels", declaring("b.png", 16_384, 8_193));
    }

    @Test
    void pagesAndFramesCountTogether() throws Exception {
        declaring("set/a.png", 9_000, 9_000);
        declaring("set/b.png", 9_000, 9_000);
        String pages = "a.png\none\nbounds:0,0,1,1\n\nb.png\ntwo\nbounds:0,0,1,1\n";
        refuse("134,217,728 pixels", Folders.write(folder.resolve("set/both.atlas"), pages));
        refuse(
                "134,217,728 pixels",
                new AsepriteFixture(9_000, 32, 1).frame(0).frame(0).write(folder.resolve("a.ase")));
    }

    @Test
    void anUntrimmedSpriteHasALimitAndItsPaddingIsFree() throws Exception {
        Pictures.write(folder.resolve("a.png"), Pictures.ofRows(List.of("#")));
        String atlas = "a.png\nb\nbounds:0,0,1,1\noffsets:0,0,16384,";
        refuse("16,384 pixels on a side", Folders.write(folder.resolve("a.atlas"), atlas + 16_385));
        assertThat(inspect(Folders.write(folder.resolve("a.atlas"), atlas + 16_384))
                        .succeeded())
                .contains("1x1 at 0, 16383");
    }

    @Test
    void spritesAreCountedAsTheyCome() throws Exception {
        refuse("100,000 sprites", declaring("large.png", 16_384, 8_192), "--tile", "8x8");
        Pictures.write(folder.resolve("a.png"), new PixelBuffer(1, 1));
        String frame = "{\"filename\":\"a\",\"frame\":{\"x\":0,\"y\":0,\"w\":1,\"h\":1}},";
        refuse(
                "100,000 sprites",
                Folders.write(folder.resolve("a.json"), "{\"frames\":[" + frame.repeat(1_000_000) + "]}"));
        refuse(
                "100,000 sprites",
                Folders.write(folder.resolve("a.atlas"), "a.png\n" + "b\nbounds:0,0,1,1\n".repeat(1_000_000)));
        refuse(
                "100,000 sprites",
                Folders.write(
                        folder.resolve("a.xml"),
                        "<TextureAtlas>"
                                + "<SubTexture name='b' x='0' y='0' width='1' height='1'/>".repeat(1_000_000)));
    }

    @Test
    void aTextFileIsRefusedByItsSize() throws Exception {
        try (RandomAccessFile file =
                new RandomAccessFile(folder.resolve("a.json").toFile(), "rw")) {
            file.setLength(Limits.TEXT_BYTES + 1);
        }
        refuse("64 MiB", folder.resolve("a.json"));
    }

    @Test
    void aFormPastTheLimitIsMeasuredButNotExported() {
        Path checker = Pictures.write(folder.resolve("a.png"), Pictures.drawn(256, 256, (x, y) -> -((x + y) % 2)));
        Outcome.ofTintsmith("mesh", checker, "--out", folder).failedWith(1, "131,074 quads", "limit of 100,000");
        assertThat(Outcome.ofTintsmith("inspect", checker).succeeded()).contains("131074");
    }

    private void refuse(String limit, Path file, Object... flags) throws Exception {
        inspect(file, flags).failedWith(1, FileNames.of(file), limit);
    }

    private Outcome inspect(Path file, Object... flags) throws Exception {
        return Outcome.ofProgram(
                folder,
                Outcome.java(
                                Main.class,
                                Stream.concat(Stream.of("inspect", file), Stream.of(flags))
                                        .toArray())
                        .toArray());
    }

    private Path declaring(String name, int width, int height) throws IOException {
        Path file = Pictures.write(folder.resolve(name), new PixelBuffer(1, 1));
        byte[] png = Files.readAllBytes(file);
        ByteBuffer.wrap(png).putInt(16, width).putInt(20, height);
        return Files.write(file, png);
    }
}
