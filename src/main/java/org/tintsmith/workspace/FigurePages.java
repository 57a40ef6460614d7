package org.tintsmith.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.part.Layers;
import org.tintsmith.part.Mark;
import org.tintsmith.part.Marks;
import org.tintsmith.project.FigureArt;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.sheet.Storage;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Remembered;

/** A figure's frames, drawn on pages. A grid keeps its pages, columns, rows and gaps. Any other frame gets a page of its own. */
final class FigurePages {
    private record Blank(String name, int width, int height) {}

    private final FigureArt art;
    private final OpenSheet base;
    private final List<Blank> blanks = new ArrayList<>();
    private final List<Frame> frames = new ArrayList<>();

    /** Lays the frames out, and draws nothing yet. */
    FigurePages(FigureArt art, OpenSheet base) {
        this.art = art;
        this.base = base;
        if (base.sheet().slicing() instanceof Slicing.Grid grid) {
            layOutGrid(grid);
        } else {
            layOutApart();
        }
        blanks.forEach(blank -> Limits.checkSides("its picture", blank.width, blank.height));
        Limits.checkPixels(blanks.stream()
                .mapToLong(blank -> (long) blank.width * blank.height)
                .sum());
    }

    /** Where each of the first layer's sprites lies, in their order. */
    List<Frame> frames() {
        return frames;
    }

    /** The pages have the colour profile of the first layer, and each texel keeps the part that it had in its layer. */
    List<Page> draw(Progress progress) {
        Storage storage = Storage.RGBA.withProfile(base.sheet().sprites().stream()
                .findFirst()
                .map(first -> first.page().profile().forColor())
                .orElse(ColorProfile.NONE));
        List<PixelBuffer> pictures = assemble(art::draw, progress);
        Supplier<List<PixelBuffer>> parts = new Remembered<>(() -> assemble(art::drawParts, Progress.NONE));
        List<Mark> marks =
                art.partNames().stream().map(part -> new Mark(part, List.of())).toList();
        return IntStream.range(0, blanks.size())
                .mapToObj(page -> new Page(
                        blanks.get(page).name,
                        new Page.Content(pictures.get(page), null, storage, null, List.of()),
                        Layers.unnamed(() -> Optional.of(new Marks(parts.get().get(page), marks)))))
                .toList();
    }

    private List<PixelBuffer> assemble(Function<OpenSprite, PixelBuffer> draw, Progress progress) {
        List<PixelBuffer> pages = blanks.stream()
                .map(blank -> new PixelBuffer(blank.width, blank.height))
                .toList();
        for (OpenSprite sprite : base.sprites()) {
            progress.advance(sprite.sprite().index(), frames.size());
            Frame frame = frames.get(sprite.sprite().index());
            pages.get(frame.page())
                    .paste(
                            draw.apply(sprite),
                            frame.stored().x(),
                            frame.stored().y());
        }
        return pages;
    }

    private void layOutGrid(Slicing.Grid grid) {
        int growth = 2 * art.figure().pad();
        List<Page> pages = base.sheet().pages();
        for (Page page : pages) {
            int width = page.bounds().width();
            int height = page.bounds().height();
            blanks.add(new Blank(
                    pageName(page.name(), pages.size()),
                    width + growth * grid.columns(width),
                    height + growth * grid.rows(height)));
        }
        for (Sprite sprite : base.sheet().sprites()) {
            Rect cell = sprite.frame().stored();
            int column = (cell.x() - grid.margin().x())
                    / (grid.width() + grid.spacing().x());
            int row = (cell.y() - grid.margin().y())
                    / (grid.height() + grid.spacing().y());
            frames.add(Frame.of(
                    sprite.frame().name(),
                    sprite.frame().page(),
                    art.boundsOf(sprite).moved(cell.x() + growth * column, cell.y() + growth * row)));
        }
    }

    private void layOutApart() {
        List<OpenSprite> sprites = base.sprites();
        for (OpenSprite sprite : sprites) {
            Rect bounds = art.boundsOf(sprite.sprite());
            frames.add(Frame.of(sprite.sprite().frame().name(), blanks.size(), bounds));
            blanks.add(new Blank(pageName(sprite.label(), sprites.size()), bounds.width(), bounds.height()));
        }
    }

    private String pageName(String own, int count) {
        return art.figure().name() + (count == 1 ? "" : "_" + own);
    }
}
