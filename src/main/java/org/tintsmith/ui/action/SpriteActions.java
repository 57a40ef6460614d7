package org.tintsmith.ui.action;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.tintsmith.image.Texel;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.shape.Facing;
import org.tintsmith.shape.Grip;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.shape.GripController;
import org.tintsmith.ui.shape.GripNames;

/** Choosing sprites, slicing, and grips. */
public final class SpriteActions {
    public final Action next;
    public final Action previous;
    public final Action selectAll;
    public final Action nextSheet;
    public final Action slice;
    public final Action dropOrphans;
    public final List<Action> rules;
    public final List<Action> nudges;
    public final Action copyGrip;
    public final Action pasteGrip;
    public final Action resetGrip;

    SpriteActions(EditorModel model, Controllers controllers) {
        SpriteSelection sprites = model.sprites;
        GripController grips = controllers.grips;
        UnaryOperator<Action> onSprites =
                action -> action.enabledWhen(() -> sprites.lead().isPresent(), sprites.changed());
        next = onSprites.apply(
                new Action("Next sprite", () -> model.filter.neighbour(1).ifPresent(sprites::selectOnly))
                        .icon(Icon.RIGHT)
                        .key("N"));
        previous = onSprites.apply(
                new Action("Previous sprite", () -> model.filter.neighbour(-1).ifPresent(sprites::selectOnly))
                        .icon(Icon.LEFT)
                        .key("Shift+N"));
        selectAll = onSprites.apply(new Action("Select all sprites", () -> selectShown(model)).key("Shortcut+A"));
        nextSheet = new Action("Next sheet", () -> {
                    List<SheetEntry> sheets = model.document.project().sheets();
                    sprites.showSheet(sheets.get((sheets.indexOf(sprites.entry().orElseThrow()) + 1) % sheets.size())
                            .name());
                })
                .key("S")
                .enabledWhen(() -> sprites.entry().isPresent(), sprites.changed());
        slice = Action.toggle("Slice the sheet", model.view.slicing)
                .icon(Icon.SLICE)
                .key("Shortcut+K")
                .enabledWhen(() -> sprites.entry().isPresent(), sprites.changed());
        dropOrphans = new Action("Drop the names and grips of missing sprites…", controllers.slicing::dropOrphans)
                .enabledWhen(
                        () -> sprites.sheet()
                                .filter(open -> !open.orphanedKeys().isEmpty())
                                .isPresent(),
                        sprites.changed());
        rules = Arrays.stream(Grip.Rule.values())
                .map(rule -> onSprites
                        .apply(new Action(GripNames.of(rule), () -> grips.setRule(rule)))
                        .icon(GripNames.icon(rule))
                        .selectedWhen(
                                () -> sprites.lead()
                                        .filter(lead -> lead.grip() == rule)
                                        .isPresent(),
                                sprites.changed()))
                .toList();
        nudges = Arrays.stream(Facing.values())
                .map(way -> {
                    String name = way.name().toLowerCase(Locale.ROOT);
                    return onSprites.apply(new Action(
                                    "Nudge the grip " + name, () -> grips.nudge(new Texel(way.dx(), way.dy()), false))
                            .key("Shortcut+" + Words.capitalised(name)));
                })
                .toList();
        copyGrip = onSprites.apply(
                new Action("Copy grip", grips::copy).icon(Icon.COPY).key("Shortcut+C"));
        pasteGrip = new Action("Paste grip", grips::paste)
                .icon(Icon.PASTE)
                .key("Shortcut+V")
                .enabledWhen(
                        () -> sprites.lead().isPresent() && grips.copied().get().isPresent(),
                        sprites.changed(),
                        grips.copied());
        resetGrip = onSprites.apply(
                new Action("Reset grip", grips::reset).icon(Icon.RESET).key("R"));
    }

    private static void selectShown(EditorModel model) {
        model.filter.neighbour(0).ifPresent(lead -> model.sprites.select(model.filter.shown(), lead));
    }
}
