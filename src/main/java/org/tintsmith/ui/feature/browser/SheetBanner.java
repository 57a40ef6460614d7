package org.tintsmith.ui.feature.browser;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.relink.RelinkController;
import org.tintsmith.ui.feature.relink.RelinkFeature;
import org.tintsmith.ui.model.SheetLibrary;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.workspace.Workspace;

/** Says, above the canvas, what is amiss with the current sheet, and offers what can be done. */
final class SheetBanner extends HBox {
    private final SheetLibrary library;
    private final SpriteSelection selection;
    private final Label text = Widgets.growing(Widgets.paragraph(""));
    private final List<Node> forProblems;
    private final RelinkController relink;
    private final Node choose;
    private final Node drop;
    private final Node dismiss =
            new Action("Dismiss", this::dismiss).icon(Icon.CLOSE).iconButton();
    private final Set<String> dismissed = new HashSet<>();

    SheetBanner(
            SheetLibrary library, SpriteSelection selection, Action locate, Action reload, RelinkFeature relinking) {
        this.library = library;
        this.selection = selection;
        forProblems = List.of(locate.button("Locate…"), reload.button("Try again"));
        relink = relinking.controller;
        choose = relinking.chooseButton();
        drop = relinking.drop.button("Drop…");
        text.setId("banner");
        getStyleClass().addAll("row", "banner");
        getChildren().addAll(Icon.WARNING.node(), text, forProblems.get(0), forProblems.get(1), choose, drop, dismiss);
        Widgets.show(Widgets.filledWhenShown(this), false);
        Signal.follow(this::refresh, library.changed(), selection.changed());
    }

    private void dismiss() {
        dismissed.add(selection.sheetName() + text.getText());
        refresh();
    }

    private void refresh() {
        String name = selection.sheetName();
        Optional<OpenSheet> sheet = selection.sheet();
        String problem = library.problem(name);
        List<String> lines = new ArrayList<>();
        if (!problem.isEmpty()) {
            lines.add(problem + (sheet.isPresent() ? " The last good picture is shown." : ""));
        }
        lines.add(library.notice(name));
        lines.addAll(relink.describe());
        sheet.ifPresent(open -> Stream.concat(
                        open.sheet().warnings().stream(),
                        selection
                                .lead()
                                .flatMap(lead -> Workspace.gripProblem(List.of(lead)))
                                .map(text -> text + ". An export will refuse it.")
                                .stream())
                .limit(3)
                .map(Words::capitalised)
                .forEach(lines::add));
        text.setText(lines.stream().filter(line -> !line.isEmpty()).collect(joining("\n")));
        forProblems.forEach(button -> Widgets.show(button, !problem.isEmpty()));
        boolean asks = !relink.questions().isEmpty();
        Widgets.show(choose, asks);
        Widgets.show(drop, !relink.gone().isEmpty());
        Widgets.show(dismiss, problem.isEmpty() && !asks);
        Widgets.show(this, !text.getText().isEmpty() && !dismissed.contains(name + text.getText()));
    }
}
