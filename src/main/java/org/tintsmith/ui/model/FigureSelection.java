package org.tintsmith.ui.model;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.Observable;
import org.tintsmith.project.Figure;
import org.tintsmith.project.FigureArt;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Sprite;

/** The current figure, its current layer, and the frame that it stands on. */
public final class FigureSelection implements KeyHolder {
    private final Document document;
    private final SheetLibrary library;
    private final SpriteSelection selection;
    private final Signal changed = new Signal();
    private int index;
    private int layer;
    private String frameKey = "";
    private Optional<FigureArt> art = Optional.empty();
    private boolean isArtCurrent;

    FigureSelection(Document document, SheetLibrary library, SpriteSelection selection) {
        this.document = document;
        this.library = library;
        this.selection = selection;
        Signal.onChange(
                () -> {
                    index = 0;
                    layer = 0;
                    frameKey = "";
                    art = Optional.empty();
                    isArtCurrent = false;
                },
                document.replaced());
        library.addKeyHolder(this);
        Signal.onChange(this::refresh, library.changed());
        // The art holds the presets, whose edits the library passes over.
        Signal.onChange(
                () -> {
                    if (isArtCurrent && art.isPresent()) {
                        refresh();
                    }
                },
                document.changed());
        Signal.onChange(this::followLead, selection.changed());
    }

    public Observable changed() {
        return changed;
    }

    public List<Figure> all() {
        return document.project().figures();
    }

    public Optional<Figure> figure() {
        return all().isEmpty() ? Optional.empty() : Optional.of(all().get(Math.min(index, all().size() - 1)));
    }

    /** It is put together when it is first asked for after a change. */
    public Optional<FigureArt> art() {
        if (!isArtCurrent) {
            art = figure().map(figure -> new FigureArt(figure, document.project(), library::open, art));
            isArtCurrent = true;
        }
        return art;
    }

    /** -1 if there is no figure. */
    public int layerIndex() {
        return Math.min(layer, figure().map(figure -> figure.layers().size()).orElse(0) - 1);
    }

    /** The place of the current layer if it is an item, and otherwise of the first item. */
    public OptionalInt itemIndex() {
        List<Figure.Layer> layers = figure().map(Figure::layers).orElse(List.of());
        return IntStream.concat(IntStream.of(layerIndex()), IntStream.range(0, layers.size()))
                .filter(place -> place >= 0 && layers.get(place).isItem())
                .findFirst();
    }

    /** The layer at {@link #itemIndex}. */
    public Optional<Figure.Layer> itemLayer() {
        return figure().flatMap(figure ->
                itemIndex().stream().mapToObj(figure.layers()::get).findFirst());
    }

    /** The first layer's sprite that was chosen last, here or in the browser. */
    public Optional<OpenSprite> frame() {
        return art().flatMap(FigureArt::base)
                .map(base -> base.open(base.sheet()
                        .sprite(frameKey)
                        .orElse(base.sheet().sprites().get(0))));
    }

    public void select(String name) {
        index = Math.max(0, all().stream().map(Figure::name).toList().indexOf(name));
        layer = 0;
        followLead();
        refresh();
    }

    public void selectLayer(int place) {
        layer = Math.max(0, place);
        changed.fire();
    }

    public void showFrame(Sprite frame) {
        frameKey = frame.key();
        document.endGesture();
        if (isBaseShown()) {
            selection.selectOnly(frame);
        }
        changed.fire();
    }

    /** Whether the browser shows the sheet that gives the frames. */
    public boolean isBaseShown() {
        return isBase(selection.sheetName());
    }

    @Override
    public Set<String> keysOn(String sheet) {
        return isBase(sheet) ? Set.of(frameKey) : Set.of();
    }

    @Override
    public void moveKeys(String sheet, UnaryOperator<String> newKey) {
        frameKey = isBase(sheet) ? newKey.apply(frameKey) : frameKey;
    }

    private boolean isBase(String sheet) {
        return figure().filter(figure -> figure.layers().get(0).sheet().equals(sheet))
                .isPresent();
    }

    private void followLead() {
        selection
                .lead()
                .filter(lead -> isBaseShown() && !lead.sprite().key().equals(frameKey))
                .ifPresent(lead -> {
                    frameKey = lead.sprite().key();
                    changed.fire();
                });
    }

    private void refresh() {
        isArtCurrent = false;
        changed.fire();
    }
}
