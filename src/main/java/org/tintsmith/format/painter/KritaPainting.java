package org.tintsmith.format.painter;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tintsmith.format.io.Xml;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/** A Krita file. The picture is the one that Krita merged, and the layers say only which texels they cover. */
final class KritaPainting implements Painting {
    private static final String DOCUMENT = "maindoc.xml";

    private final Archive archive;
    private final PaintLayer root = PaintLayer.group("");

    /** For each element that is open, the layer that it is or lies in. */
    private final Deque<PaintLayer> open = new ArrayDeque<>(List.of(root));

    private final List<String> warnings = new ArrayList<>();

    /** The entries of the layers' folder, which is named after the image, by their names within it. */
    private final Map<String, String> entries = new HashMap<>();

    private Rect size = Rect.EMPTY;
    private int time;
    private boolean isAnimated;

    KritaPainting(Archive archive) throws IOException {
        this.archive = archive;
        archive.names().stream()
                .filter(name -> name.matches("(?s).*/layers/[^/]+"))
                .forEach(name -> entries.put(name.substring(name.lastIndexOf('/') + 1), name));
        Xml.forEachElement(DOCUMENT, archive.text(DOCUMENT), this::add, text -> open.pop());
        Limits.checkSides("the image", size.width(), size.height());
        Limits.checkPixels(size.area());
        if (!archive.has(Archive.MERGED)) {
            throw new Failure(
                    "it has no merged picture, as an autosave or a .krz has none. Save it from Krita as a .kra.");
        }
        archive.checkMergedSize(size);
        if (isAnimated) {
            warnings.add("it is animated, and only the frame that showed when it was saved is read.");
        }
    }

    private void add(Xml element) {
        PaintLayer around = open.element();
        open.push(element.name().equals("layer") ? addLayer(around, element) : around);
        if (element.path().equals("/DOC/IMAGE")) {
            size = new Rect(0, 0, Math.max(0, element.rounded("width")), Math.max(0, element.rounded("height")));
        } else if (element.path().equals("/DOC/IMAGE/animation/currentTime")) {
            time = element.rounded("value", 0);
        } else if (element.name().equals("mask") && kindOf(element).equals("transparencymask") && isVisible(element)) {
            around.masks.add(source(element, ".pixelselection", 1));
        }
    }

    private PaintLayer addLayer(PaintLayer group, Xml element) {
        PaintLayer layer = new PaintLayer(element.find("name").orElse("layer"));
        String kind = kindOf(element);
        String space = element.find("colorspacename").orElse("RGBA");
        layer.visible = group.visible && isVisible(element);
        layer.opacity = Math.max(0, Math.min(255, element.rounded("opacity", 255))) / 255.0;
        layer.isGroup = kind.equals("grouplayer");
        // "Inherit alpha" is stored as the alpha channel being switched off.
        layer.clip = element.find("channelflags").orElse("").endsWith("0")
                ? PaintLayer.Clip.GROUP_BELOW
                : PaintLayer.Clip.NONE;
        if (kind.equals("paintlayer")) {
            boolean erases = element.find("compositeop").orElse("").matches("erase|destination-in");
            layer.pixels = erases || !entries.containsKey(element.get("filename"))
                    ? null
                    : source(element, "", space.startsWith("GRAY") ? 2 : space.startsWith("CMYK") ? 5 : 4);
        } else if (layer.visible && kind.matches("(shape|generator|clone|file)layer")) {
            warnings.add("the layer \"" + layer.name + "\" is not a paint layer, so it is drawn but cannot be a part.");
        }
        isAnimated |= layer.visible && element.find("keyframes").isPresent();
        group.members.add(0, layer);
        return layer;
    }

    private PaintLayer.Source source(Xml element, String ending, int channels) {
        return () -> {
            Keyframe shown =
                    new Keyframe(element.get("filename") + ending, element.rounded("x", 0), element.rounded("y", 0));
            Optional<String> keyframes = element.find("keyframes").map(entries::get);
            if (keyframes.isPresent()) {
                shown.follow(keyframes.get());
            }
            return new LayerPixels(
                    0,
                    0,
                    KritaTiles.alpha(
                            archive, entries.getOrDefault(shown.file, ""), channels, size, new Texel(shown.x, shown.y)),
                    0);
        };
    }

    /** The file and the place of a layer's pixels at the time that the merged picture shows. */
    private final class Keyframe {
        String file;
        int x;
        int y;
        private int start = -1;
        private boolean isLatest;

        Keyframe(String file, int x, int y) {
            this.file = file;
            this.x = x;
            this.y = y;
        }

        void follow(String keyframes) throws IOException {
            Xml.forEachElement(keyframes, archive.text(keyframes), this::add, text -> {});
        }

        private void add(Xml element) {
            if (element.name().equals("keyframe")) {
                isLatest = element.find("frame").isPresent()
                        && element.rounded("time") <= time
                        && element.rounded("time") > start;
                if (isLatest) {
                    start = element.rounded("time");
                    file = element.get("frame");
                }
            } else if (isLatest && element.name().equals("offset")) {
                x = element.rounded("x", 0);
                y = element.rounded("y", 0);
            }
        }
    }

    private static String kindOf(Xml element) {
        return element.find("nodetype").or(() -> element.find("layertype")).orElse("");
    }

    private static boolean isVisible(Xml element) {
        return !element.find("visible").orElse("1").equals("0");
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
        return archive.merged(size, progress);
    }

    @Override
    public List<String> warnings() {
        return warnings;
    }
}
