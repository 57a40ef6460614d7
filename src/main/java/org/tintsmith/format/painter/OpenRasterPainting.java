package org.tintsmith.format.painter;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Optional;
import org.tintsmith.format.io.Xml;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/** An OpenRaster file: a list of layers in XML, a PNG for each, and usually one for them all. */
final class OpenRasterPainting implements Painting {
    private static final String STACK = "stack.xml";

    private final Archive archive;
    private final PaintLayer root = PaintLayer.group("");

    /** A layer for each element that is open. */
    private final Deque<PaintLayer> open = new ArrayDeque<>();

    private Rect size = Rect.EMPTY;

    OpenRasterPainting(Archive archive) throws IOException {
        this.archive = archive;
        Xml.forEachElement(STACK, archive.text(STACK), this::add, text -> open.pop());
        Limits.checkSides("the image", size.width(), size.height());
        Limits.checkPixels(size.area());
        if (archive.has(Archive.MERGED)) {
            archive.checkMergedSize(size);
        }
    }

    private void add(Xml element) {
        if (open.isEmpty()) {
            size = new Rect(0, 0, Math.max(0, element.rounded("w")), Math.max(0, element.rounded("h")));
        }
        if (open.isEmpty() || element.path().equals("/image/stack")) {
            open.push(root);
            return;
        }
        PaintLayer layer = new PaintLayer(
                element.find("name").filter(name -> !name.isBlank()).orElse("layer"));
        String operator = element.find("composite-op").orElse("svg:src-over");
        layer.visible = !element.find("visibility").orElse("").strip().equalsIgnoreCase("hidden");
        layer.opacity = element.find("opacity").isPresent() ? Math.max(0, Math.min(1, element.number("opacity"))) : 1;
        layer.isGroup = element.name().equals("stack");
        layer.special = operator.equals("svg:src-over") ? null : "the blend mode " + operator;
        layer.clip = operator.equals("svg:src-atop")
                        || element.find("alpha-preserve").orElse("").equals("true")
                ? PaintLayer.Clip.GROUP_BELOW
                : PaintLayer.Clip.NONE;
        Optional<String> source =
                element.find("src").filter(name -> name.toLowerCase(Locale.ROOT).endsWith(".png"));
        if (source.isPresent() && !operator.startsWith("svg:dst-")) {
            int x = element.rounded("x", 0);
            int y = element.rounded("y", 0);
            layer.pixels = () -> new LayerPixels(x, y, archive.png(source.get(), Progress.NONE), 0);
        } else if (!layer.isGroup && layer.special == null) {
            layer.special = "no picture";
        }
        if (element.path().matches("/image(/stack)+/(stack|layer|text|filter)")) {
            open.element().members.add(0, layer);
        }
        open.push(layer);
    }

    @Override
    public ColorProfile profile() throws IOException {
        return archive.mergedProfile();
    }

    @Override
    public Rect size() {
        return size;
    }

    @Override
    public PaintLayer layers(int frame) {
        return root;
    }

    @Override
    public PixelBuffer picture(int frame, Flattening flattened, Progress progress) throws IOException {
        if (archive.has(Archive.MERGED)) {
            return archive.merged(size, progress);
        }
        root.obstacle().ifPresent(obstacle -> {
            throw new Failure(
                    obstacle
                            + ", and the file has no merged picture, so it cannot be read exactly. Save it again from Krita, GIMP or MyPaint.");
        });
        return flattened.picture();
    }
}
