package org.tintsmith.export.bake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import ar.com.hjg.pngj.PngReader;
import ar.com.hjg.pngj.chunks.PngChunk;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Hero;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.WithHero;

class MovingPictureTest extends WithHero {

    @Test
    void aGifLoopsWithExactFramesAndKeepsItsLength() throws IOException {
        hero.bake(hero.project(Hero.JUMP, "hero"), "gif", "--scale", 3).succeeded();
        assertThat(Folders.list(hero.out())).containsExactly("jump_plain.gif", "jump_red.gif");
        Path file = hero.out().resolve("jump_red.gif");
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).contains("NETSCAPE2.0\3\1\0\0");
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(3);
            for (int i = 0; i < 3; i++) {
                Pictures.assertSame(
                        PixelBuffer.wrap(24, 24, reader.read(i).getRGB(0, 0, 24, 24, null, 0, 24)), enlarged(i));
                IIOMetadataNode root =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                IIOMetadataNode control = (IIOMetadataNode)
                        root.getElementsByTagName("GraphicControlExtension").item(0);
                assertThat(control.getAttribute("delayTime")).isEqualTo(i == 1 ? "12" : "13");
                assertThat(control.getAttribute("disposalMethod")).isEqualTo("restoreToBackgroundColor");
            }
        }
    }

    @Test
    void aGifMergesCloseColoursAndHardensAlpha() {
        PixelBuffer art =
                Pictures.drawn(64, 64, (x, y) -> Argb.pack(x == 0 ? 127 : x == 1 ? 128 : 255, 4 * x, 4 * y, 90));
        Pictures.write(folder.resolve("set/glow_0.png"), art);
        Pictures.write(folder.resolve("set/glow_1.png"), art);
        assertThat(hero.bake(folder.resolve("set"), "gif", "--presets", hero.project("", "hero"))
                        .err())
                .contains("soft alpha", "255 colours");
        PixelBuffer first = ImageFiles.read(hero.out().resolve("glow_plain.gif"), warning -> {}, Progress.NONE);
        assertThat(IntStream.range(0, 64 * 64))
                .allMatch(i -> i % 64 == 0
                        ? first.get(0, i / 64) == 0
                        : Pictures.distance(first.get(i % 64, i / 64), art.get(i % 64, i / 64) | Argb.ALPHA_MASK)
                                <= 16);
    }

    @Test
    void anApngStartsWithItsFirstFrameAndNumbersItsChunks() {
        hero.bake(hero.project(Hero.JUMP, "hero"), "apng", "--scale", 3).succeeded();
        Path file = hero.out().resolve("jump_red.png");
        Pictures.assertSame(ImageFiles.read(file, warning -> {}, Progress.NONE), enlarged(0));
        assertThat(ImageFiles.frames(file, Progress.NONE)).hasSize(3);
        PngReader reader = new PngReader(file.toFile());
        reader.setChunksToSkip();
        reader.readSkippingAllRows();
        List<PngChunk> chunks = reader.getChunksList().getChunks().stream()
                .filter(chunk -> chunk.id.startsWith("f"))
                .toList();
        reader.close();
        assertThat(chunks)
                .extracting(
                        chunk -> chunk.id + ByteBuffer.wrap(chunk.getRaw().data).getInt())
                .containsExactly("fcTL0", "fcTL1", "fdAT2", "fcTL3", "fdAT4");
        assertThat(ByteBuffer.wrap(chunks.get(3).getRaw().data).getInt(20)).isEqualTo(125 << 16 | 1000);
    }

    @Test
    void anApngHasNoDelayThatBrowsersSlowDown() {
        hero.bake(hero.project(Hero.JUMP.replace("125", "10"), "hero"), "apng").succeeded();
        assertThat(hero.out().resolve("jump_red.png"))
                .content(ISO_8859_1)
                .containsPattern("(?s)fcTL.{20}\\x00\\x0b\\x03\\xe8");
    }

    @Test
    void noAnimationIsSaidPlainly() {
        hero.bake(hero.project("", "hero"), "gif").failedWith(1, "no animation");
    }

    private static PixelBuffer enlarged(int column) {
        PixelBuffer cell = Pictures.tinted(Hero.cell(column), Hero.RED);
        return Pictures.drawn(24, 24, (x, y) -> cell.get(x / 3, y / 3));
    }

    @Test
    void aGifIsOneVariantAndIsUnchangedOnlyIfAllItsFramesAre() {
        for (String name : List.of("idle_0", "idle_1", "burn_0", "burn_1", "burn_2", "rock")) {
            Pictures.write(
                    folder.resolve("set/" + name + ".png"),
                    Pictures.drawn(4, 4, (x, y) -> name.equals("burn_1") ? 0xffff0000 : 0xff000000));
        }
        Path presets = Folders.write(folder.resolve("a.tints.json"), """
                {"format": "tintsmith-presets", "version": 2, "presets": [
                  {"name": "cold", "steps": [{"op": "replace", "colors": {"#f00": "#00f"}}]}]}
                """);
        assertThat(hero.bake(folder.resolve("set"), "gif", "--presets", presets).err())
                .contains("nothing changed in 1 of 2 variants, which is the same as its original: 1 in \"cold\".");
    }
}
