package org.tintsmith.ui.feature.slicing;

import java.util.List;
import java.util.regex.Pattern;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;

/** What is left out of a sheet that is a folder, and how its cells are named. It is hidden for any other sheet. */
final class FolderFields extends VBox {
    FolderFields(SpriteSelection selection, SlicingController controller) {
        Field exclude =
                new Field("exclude", "Sub-folders and patterns to leave out, with semicolons between them", text -> {
                    List<String> patterns = Pattern.compile(";")
                            .splitAsStream(text)
                            .map(String::strip)
                            .filter(pattern -> !pattern.isEmpty())
                            .toList();
                    selection.editSheet(
                            "Leave out files",
                            sheet -> sheet.withFolder(sheet.folder().withExclude(patterns)));
                });
        exclude.setPromptText("old; *_draft");
        CheckBox byFile = Widgets.named(
                new CheckBox("Name cells by their file"),
                "names-by-file",
                "Name cells hero/0, hero/1 and so on, so that a new file renames none");
        byFile.setOnAction(event -> {
            boolean ticked = byFile.isSelected();
            selection.editSheet(
                    "Name cells", sheet -> sheet.withFolder(sheet.folder().withNamesByFile(ticked)));
        });
        ButtonBase take = new Action("Take the pictures that this folder leaves out", () -> {
                    List<String> endings = controller.untakenEndings();
                    selection.editSheet(
                            "Take more pictures",
                            sheet -> sheet.withFolder(sheet.folder().taking(endings)));
                })
                .button("Take");
        take.setWrapText(true);
        getStyleClass().add("column");
        getChildren().addAll(Widgets.row(Widgets.caption("Leave out"), Widgets.growing(exclude)), byFile, take);
        Signal.follow(
                () -> selection.entry().ifPresent(sheet -> {
                    Widgets.show(this, controller.isFolder());
                    Widgets.show(take, !controller.untakenEndings().isEmpty());
                    take.setText("Also take ." + String.join(", .", controller.untakenEndings()));
                    Widgets.show(byFile, controller.hasGrid());
                    exclude.show(String.join("; ", sheet.folder().exclude()));
                    byFile.setSelected(sheet.folder().namesByFile());
                }),
                selection.changed());
    }
}
