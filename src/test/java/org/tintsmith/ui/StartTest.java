package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import org.tintsmith.render.Viewport;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.model.SpriteSelection;

/** What is put off at the start must be there when it is needed. */
class StartTest extends EditorWindow {
    @Test
    void aDropDownBuildsItsListWhenThePointerComesAndLooksTheSame() {
        Choice<?> sheets = lookup("#sheets").query();
        assertModel(model -> sheets.lookup(".list-view")).isNull();
        List<Object> resting = face(sheets);
        assertThat(resting).contains("tools");

        moveTo(sheets);
        waitUntil(model -> sheets.lookup(".list-view") != null);
        assertThat(face(sheets)).isEqualTo(resting);
        assertModel(model -> sheets.lookupAll(".arrow-button").size()).isEqualTo(1);
    }

    @Test
    void aDropDownThatWasNeverPointedAtTakesTheKeys() {
        Choice<?> contents = lookup("#contents").query();
        interact(contents::requestFocus);
        type(KeyCode.DOWN);
        waitUntil(model -> model.document.isModified());
        assertThat(face(contents)).contains("Items");
    }

    @Test
    void theSpriteThatAProjectReopensOnIsScrolledTo() {
        Pictures.write(folder.resolve("many.png"), Pictures.drawn(80, 80, (x, y) -> Pictures.STEEL + x + y));
        Path project = Folders.write(folder.resolve("many.tintsmith"), """
                {"format": "tintsmith-project", "version": 3, "presets": [{"name": "a", "steps": []}],
                 "sheets": [{"name": "many", "path": "many.png", "slicing": {"width": 4, "height": 4}}]}
                """);
        interact(() -> editor.open(List.of(project)));
        waitUntil(model -> model.selection.sheetName().equals("many")
                && model.selection.lead().isPresent());
        interact(() -> editor.model().selection.show("many", new SpriteSelection.Keys(Set.of("5,15"), "5,15")));
        interact(() -> editor.model().options.mode.set("variants"));
        awaitPicture();
        Viewport before = viewport();

        closeEditor();
        openEditor();

        assertModel(model -> inScene(lookup("#sprites").query())
                        .contains(inScene(lookup("#sprites").lookup("305").query())))
                .isEqualTo(true);
        assertThat(viewport()).isEqualTo(before);
    }

    @Test
    void theCompilerIsHeldUntilTheWindowHasShown() throws Exception {
        CompletableFuture<Boolean> shown = new CompletableFuture<>();
        CompilerHold.until(shown);
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> directives().contains("Exclude:true"));
        assertThat(directives()).contains("org/tintsmith/");

        shown.complete(true);
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> !directives().contains("Exclude:true"));
        assertThat(directives()).doesNotContain("org/tintsmith/");
    }

    private List<Object> face(Choice<?> box) {
        return read(model -> {
            Labeled value = (Labeled) box.getChildrenUnmodifiable().stream()
                    .filter(Labeled.class::isInstance)
                    .findFirst()
                    .orElseThrow();
            return List.of(
                    value.getText(), inScene(box), inScene(value.lookup(".text")), inScene(box.lookup(".arrow")));
        });
    }

    private static Bounds inScene(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }

    private static String directives() throws JMException {
        return (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "compilerDirectivesPrint",
                        null,
                        null);
    }
}
