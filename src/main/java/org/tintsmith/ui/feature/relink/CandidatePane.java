package org.tintsmith.ui.feature.relink;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Consumer;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Separator;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tintsmith.detect.relink.LostKey;
import org.tintsmith.detect.relink.Whereabouts.Found;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Paint;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.shape.Grip;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.Thumbnails;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.relink.RelinkController.Question;
import org.tintsmith.ui.model.EditorModel;

/** Shows what is known of a lost sprite beside the sprites that it may be, for one question after another. */
final class CandidatePane extends VBox {
    private static final int PICTURE = 96;
    private static final int PER_ROW = 3;

    private final EditorModel model;
    private final RelinkController controller;
    private final List<PixelCanvas> pictures = new ArrayList<>();
    /** These are held here and heard weakly, so that a closed pane can be collected. */
    private final InvalidationListener refresher = changed -> refresh();

    private final InvalidationListener repainter = arrived -> pictures.forEach(PixelCanvas::repaint);
    private List<Question> questions = List.of();
    private int place;

    CandidatePane(EditorModel model, RelinkController controller) {
        this.model = model;
        this.controller = controller;
        setSpacing(10);
        model.library.changed().addListener(new WeakInvalidationListener(refresher));
        model.library.pages().arrived().addListener(new WeakInvalidationListener(repainter));
        refresh();
    }

    private void refresh() {
        List<Question> now = controller.questions();
        if (now.isEmpty() && getScene() != null) {
            getScene().getWindow().hide();
        } else if (!now.isEmpty() && !now.equals(questions)) {
            questions = now;
            show(Math.min(place, now.size() - 1));
        }
    }

    private void show(int index) {
        place = index;
        pictures.clear();
        Question question = questions.get(index);
        GridPane candidates = new GridPane();
        for (int i = 0; i < question.candidates().size(); i++) {
            candidates.add(candidate(question, i), i % PER_ROW, i / PER_ROW);
        }
        Button gone =
                Widgets.named(new Button("It is gone"), "it-is-gone", "Keep its settings aside, in case it comes back");
        gone.setOnAction(event -> controller.chooseGone(question));
        Button skip = Widgets.styled(new Button("Skip"), "flat");
        skip.setOnAction(event -> show((index + 1) % questions.size()));
        Label count = Widgets.caption((index + 1) + " of " + Words.count(questions.size()));
        List.of(skip, count).forEach(node -> Widgets.show(node, questions.size() > 1));

        Label title = new Label("Which sprite is “" + question.label() + "” now?");
        title.setStyle("-fx-font-weight: bold");
        HBox body = new HBox(
                12, titled("Before", lost(question)), new Separator(Orientation.VERTICAL), titled("Now", candidates));
        getChildren().setAll(title, body, Widgets.row(count, skip, Widgets.spacer(), gone));
    }

    private static Node titled(String heading, Node content) {
        return new VBox(4, Widgets.heading(heading), content);
    }

    private Node lost(Question question) {
        SpriteSettings settings = question.settings();
        VBox box = new VBox(4);
        box.setPadding(new Insets(6, 0, 0, 0));
        box.setPrefWidth(PICTURE + 24);
        model.library
                .lostPicture(question.sheet().entry().name(), question.key())
                .ifPresent(old -> box.getChildren().add(picture(pen -> {
                    Viewport view = Thumbnails.fit(old.bounds(), pen.frame());
                    Compositor.draw(
                            pen.frame(),
                            old,
                            view,
                            model.tinting.tinter(Recipe.ORIGINAL).forPart(0));
                    markGrip(pen, view, settings, new Texel(0, 0));
                })));
        box.getChildren().addAll(new Label(question.label()), Widgets.hint(facts(question)));
        return box;
    }

    private static String facts(Question question) {
        SpriteSettings settings = question.settings();
        List<String> facts = new ArrayList<>();
        if (settings.name() != null) {
            facts.add("Was " + LostKey.former(question.key()));
        }
        if (settings.grip() instanceof Grip.At at) {
            facts.add("Grip at " + Words.point(at.point()));
        }
        if (!settings.paint().isEmpty()) {
            facts.add(Words.count(
                    settings.paint().runs().stream()
                            .mapToLong(Paint.Run::length)
                            .sum(),
                    "painted texel"));
        }
        new TreeSet<>(settings.points().keySet()).forEach(point -> facts.add("Point “" + point + "”"));
        question.sheet().entry().animations().stream()
                .filter(run -> run.frames().contains(question.key()))
                .forEach(run -> facts.add("A frame of “" + run.name() + "”"));
        return String.join("\n", facts);
    }

    /** It shows the lost sprite's grip where that would land. */
    private Node candidate(Question question, int index) {
        Found found = question.candidates().get(index);
        OpenSprite sprite = question.sheet().find(found.key()).orElseThrow();
        Button button = new Button(
                sprite.label(),
                picture(pen -> markGrip(
                        pen,
                        Thumbnails.paint(pen, sprite, model.highlight, model.options),
                        question.settings(),
                        found.offset())));
        button.setMnemonicParsing(false);
        button.setContentDisplay(ContentDisplay.TOP);
        button.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        button.setPadding(new Insets(6));
        button.setMaxWidth(PICTURE + 12);
        button.setOnAction(event -> controller.choose(question, found));
        return Widgets.named(
                Widgets.styled(button, "flat"), "candidate-" + index, "Give the settings to " + sprite.name());
    }

    private Node picture(Consumer<Pen> painter) {
        PixelCanvas canvas = new PixelCanvas(pen -> {
            Thumbnails.checker(pen, model.options).paint(pen.frame());
            model.library.pages().attempt(() -> painter.accept(pen));
        });
        pictures.add(canvas);
        return canvas.sized(PICTURE, PICTURE);
    }

    private static void markGrip(Pen pen, Viewport view, SpriteSettings settings, Texel offset) {
        if (settings.grip() instanceof Grip.At at) {
            pen.marker(Pen.Marker.DOT, view.toPixels(at.point().plus(offset.x(), offset.y())), 3.5, Inks.MANUAL_GRIP);
        }
    }
}
