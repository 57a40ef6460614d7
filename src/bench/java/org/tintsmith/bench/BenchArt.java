package org.tintsmith.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.Page;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.PresetFiles;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

/** Real art at any size, from Debian's crawl-tiles-data. As a program, it writes the inputs of the other benchmarks. */
public final class BenchArt {
    private static final Path TILES = Path.of("/usr/share/crawl/dat/tiles");

    private BenchArt() {}

    /** Items and monsters, repeated. Each repeat is shifted, so that a compressor cannot copy the one beside it. */
    public static PixelBuffer of(int width, int height) {
        List<PixelBuffer> pages = Stream.of("main.png", "player.png")
                .map(name -> Pictures.read(TILES.resolve(name)))
                .toList();
        return Pictures.drawn(width, height, (x, y) -> {
            PixelBuffer page = pages.get(x / 1024 % 2);
            return page.get(x % 1024, (y + x / 2048 * 333) % page.height());
        });
    }

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        PixelBuffer sheet = of(2048, 2048);
        Pictures.write(folder.resolve("2048.png"), sheet);
        Pictures.write(folder.resolve("2048-few.png"), sheet.map(BenchArt::withFewColors));
        Pictures.write(folder.resolve("4096.png"), of(4096, 4096));
        Pictures.write(folder.resolve("10000.png"), of(1600, 1600));
        Pictures.write(folder.resolve("100000.png"), of(6400, 4000));

        byte[] frame = new byte[4 * 1920 * 1080];
        ByteBuffer.wrap(frame)
                .order(ByteOrder.nativeOrder())
                .asIntBuffer()
                .put(of(1920, 1080).map(Page::premultiply).toArray());
        Files.write(folder.resolve("frame.argb"), frame);

        Random random = new Random(1);
        List<Rgb> colors = Stream.generate(() -> Rgb.of(random.nextInt() | 0x808080))
                .limit(64)
                .toList();
        for (int count : List.of(16, 64)) {
            Folders.write(
                    folder.resolve(count + ".tints.json"),
                    PresetFiles.text(IntStream.range(0, count)
                            .mapToObj(i -> Preset.of("p" + i, Tint.multiply(colors.get(i))))
                            .toList()));
            Files.write(
                    folder.resolve(count + ".vips"),
                    IntStream.range(0, count)
                            .mapToObj(i -> String.format(
                                    Locale.ROOT,
                                    "out/p%d.png '%f %f %f 1' '0 0 0 0'",
                                    i,
                                    colors.get(i).red() / 255.0,
                                    colors.get(i).green() / 255.0,
                                    colors.get(i).blue() / 255.0))
                            .toList());
        }
    }

    /** Six levels a channel, and clear. */
    private static int withFewColors(int pixel) {
        IntUnaryOperator level = value -> (value + 25) / 51 * 51;
        return Argb.alpha(pixel) < 128
                ? 0
                : Argb.pack(
                        255,
                        level.applyAsInt(Argb.red(pixel)),
                        level.applyAsInt(Argb.green(pixel)),
                        level.applyAsInt(Argb.blue(pixel)));
    }
}
