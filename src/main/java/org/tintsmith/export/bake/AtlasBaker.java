package org.tintsmith.export.bake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.Original;
import org.tintsmith.export.Picture;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.Variant;
import org.tintsmith.export.table.SpriteTables;
import org.tintsmith.format.image.PngEncoder;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Recolor;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.support.UniqueNames;

/** Packs every sprite in every preset into one image, with TexturePacker JSON that carries the grips. */
final class AtlasBaker {
    private static final String IMAGE = "atlas.png";

    /** {@code kept} is the part of the untrimmed sprite that is stored. */
    private record Entry(String name, OpenSprite sprite, Original original, Variant variant, Rect kept) {}

    private final ExportJob job;
    private final Progress progress;
    private final int extrude;

    AtlasBaker(ExportJob job, Progress progress) {
        this.job = job;
        this.progress = progress;
        extrude = job.options().get(AtlasExporter.EXTRUDE);
    }

    List<PlannedFile> files() {
        List<Entry> entries = entries();
        List<Rect> sizes = entries.stream()
                .map(entry -> new Rect(0, 0, entry.kept.width() + 2 * extrude, entry.kept.height() + 2 * extrude))
                .toList();
        Packer.Packing packing = Packer.pack(sizes, job.options().get(AtlasExporter.PADDING), progress);
        Rect size = packing.bounds();
        requireWithinLimit(size.width() <= Limits.SIDE && size.height() <= Limits.SIDE && size.area() <= Limits.PIXELS);
        PixelBuffer atlas = new PixelBuffer(size.width(), size.height());
        JsonObject frames = new JsonObject();
        for (int i = 0; i < entries.size(); i++) {
            progress.advance(i, entries.size());
            Entry entry = entries.get(i);
            Rect place = packing.places().get(i);
            paint(atlas.region(place), entry);
            frames.put(entry.name, frameJson(entry, place));
        }
        JsonObject meta = new JsonObject()
                .put("app", "Tintsmith")
                .put("version", "1.0")
                .put("image", IMAGE)
                .put("format", "RGBA8888")
                .put("size", new JsonObject().put("w", size.width()).put("h", size.height()))
                .put("scale", "1");
        PlannedFile.Maker png = Picture.of(atlas)
                .variants(List.of(Recolor.IDENTITY), job.options().get(BakeExporter.INDEXED), "the atlas")
                .get(0);
        String json = JsonWriter.text(new JsonObject().put("frames", frames).put("meta", meta));
        return List.of(
                new PlannedFile(job.out().resolve(IMAGE), png),
                PlannedFile.ofText(job.out().resolve("atlas.json"), json));
    }

    private List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        UniqueNames names = new UniqueNames("~");
        boolean trim = job.options().get(AtlasExporter.TRIM);
        long area = 0;
        for (OpenSheet sheet : job.selection().sheets()) {
            List<Variant> variants = job.variants(sheet);
            for (OpenSprite sprite : job.selection().spritesOf(sheet)) {
                Rect kept =
                        trim ? visiblePart(sprite.sprite()) : sprite.sprite().bounds();
                area += (kept.width() + 2L * extrude) * (kept.height() + 2L * extrude) * variants.size();
                requireWithinLimit(area <= Limits.PIXELS);
                Original original = Original.of(sprite, kept);
                for (Variant variant : variants) {
                    String name = job.selection().fullName(sprite) + "_" + variant.name();
                    entries.add(new Entry(names.claim(name), sprite, original, variant, kept));
                }
            }
        }
        return entries;
    }

    private void requireWithinLimit(boolean fits) {
        if (!fits) {
            throw new Failure(
                    job.out().resolve(IMAGE),
                    "the atlas would pass the image limit of 16,384 pixels on a side and 134,217,728 in all. Choose fewer sprites or presets.");
        }
    }

    /** An empty sprite keeps one clear pixel, since engines refuse a frame of no size. */
    private static Rect visiblePart(Sprite sprite) {
        return sprite.drawn().isEmpty() ? new Rect(0, 0, 1, 1) : sprite.drawn();
    }

    private void paint(PixelBuffer place, Entry entry) {
        Rect kept = entry.kept;
        PngEncoder.Rows rows = entry.original.tinted(entry.variant).rows().get();
        int[] tinted = new int[kept.width()];
        int[] row = new int[place.width()];
        for (int y = 0; y < place.height(); y++) {
            rows.fill(Math.max(0, Math.min(kept.height() - 1, y - extrude)), tinted);
            Arrays.setAll(row, x -> tinted[Math.max(0, Math.min(kept.width() - 1, x - extrude))]);
            place.writeRow(0, y, row, row.length);
        }
    }

    private JsonObject frameJson(Entry entry, Rect place) {
        Sprite sprite = entry.sprite.sprite();
        Point fraction = entry.sprite.gripFraction();
        JsonObject pivot = entry.sprite.grip() == Grip.Rule.NONE
                ? null
                : new JsonObject().put("x", fraction.x()).put("y", fraction.y());
        return new JsonObject()
                .put(
                        "frame",
                        rectJson(new Rect(
                                place.x() + extrude, place.y() + extrude, entry.kept.width(), entry.kept.height())))
                .put("rotated", false)
                .put("trimmed", !entry.kept.equals(sprite.bounds()))
                .put("spriteSourceSize", rectJson(entry.kept))
                .put("sourceSize", new JsonObject().put("w", sprite.width()).put("h", sprite.height()))
                .put("pivot", pivot)
                .put("anchor", pivot)
                .put("angle", entry.sprite.angle())
                .put("points", SpriteTables.points(entry.sprite));
    }

    private static JsonObject rectJson(Rect area) {
        return new JsonObject()
                .put("x", area.x())
                .put("y", area.y())
                .put("w", area.width())
                .put("h", area.height());
    }
}
