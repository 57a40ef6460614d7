package org.tintsmith.detect.grid;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

/** An image and its true grid, which is null if it has none. */
record KnownSheet(String name, PixelBuffer image, Slicing.Grid grid) {
    /** The sheets of game-sheets and grids. */
    static List<KnownSheet> samples() throws IOException {
        List<KnownSheet> sheets = new ArrayList<>(table("game-sheets", 1));
        sheets.addAll(table("grids", 3));
        return sheets;
    }

    static List<KnownSheet> under(Path folder, Slicing.Grid grid) {
        return Folders.list(folder).stream()
                .filter(name -> name.endsWith(".png"))
                .map(name -> new KnownSheet(name, Pictures.read(folder.resolve(name)), grid))
                .toList();
    }

    private static List<KnownSheet> table(String folder, int widthColumn) throws IOException {
        return Files.readAllLines(Folders.sample(folder + "/geometry.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(row -> {
                    int[] truth = Arrays.stream(row, widthColumn, widthColumn + 4)
                            .mapToInt(Integer::parseInt)
                            .toArray();
                    return new KnownSheet(
                            row[0],
                            Pictures.read(Folders.sample(folder + "/" + row[0])),
                            new Slicing.Grid(truth[0], truth[1], truth[2], truth[3]));
                })
                .toList();
    }

    KnownSheet enlarged(int times) {
        return new KnownSheet(
                name,
                Pictures.drawn(
                        image.width() * times, image.height() * times, (x, y) -> image.get(x / times, y / times)),
                grid == null
                        ? null
                        : new Slicing.Grid(
                                grid.width() * times,
                                grid.height() * times,
                                grid.margin().x() * times,
                                grid.spacing().x() * times));
    }

    Page page() {
        return new Page(name, image, false);
    }
}
