package org.tintsmith.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.part.Paint;
import org.tintsmith.project.Figure;
import org.tintsmith.project.FigureArt;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.SavedArt;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.FolderFacts;
import org.tintsmith.sheet.FolderRules;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;
import org.tintsmith.tint.SheetMode;

/**
 * A figure, assembled as a sheet like any other.
 *
 * @param art what it was drawn from
 */
public record FigureSheet(OpenSheet sheet, FigureArt art) {
    /**
     * Reads the sheets that the figure names, and draws it. The edit of {@code options} applies to the finished figure.
     *
     * @param warnings hears of each thing that is left out
     * @throws Failure if there is no such figure, it has no frames, or art that it draws is there and cannot be read
     */
    public static FigureSheet open(
            Project project, String name, LoadOptions options, Consumer<String> warnings, Progress progress) {
        Figure stored = project.figure(name).orElseThrow(() -> noSuchFigure(project, name));
        Workspace workspace = new Workspace(project, options.warningsOnly(), progress);
        String subject = "the figure \"" + name + "\"";
        Map<String, OpenSheet> read = new HashMap<>();
        Map<String, String> causes = new HashMap<>();
        List<String> damage = new ArrayList<>();
        for (SheetEntry entry : project.sheets()) {
            if (stored.layers().stream().anyMatch(layer -> layer.sheet().equals(entry.name()))) {
                try {
                    OpenSheet sheet = workspace.open(entry);
                    read.put(entry.name(), sheet);
                    for (String message : damageIn(sheet, stored)) {
                        damage.add(message);
                        warnings.accept("left out " + message);
                    }
                } catch (Failure unreadable) {
                    causes.put(FigureArt.missing(entry.name()), " " + unreadable.getMessage());
                    if (Files.exists(entry.file())) {
                        damage.add(unreadable.getMessage());
                    }
                }
            }
        }
        workspace.lostSprites().forEach(warnings);
        Figure figure = workspace.project().figure(name).orElseThrow();
        FigureArt art = new FigureArt(figure, workspace.project(), sheet -> Optional.ofNullable(read.get(sheet)));
        UnaryOperator<String> explained = problem -> problem + "." + causes.getOrDefault(problem, "");
        OpenSheet base = art.base()
                .orElseThrow(() -> new Failure(subject + " has no frames, since "
                        + figure.layers().stream()
                                .findFirst()
                                .map(first -> explained.apply(FigureArt.missing(first.sheet())))
                                .orElse("it has no layers.")));
        if (!damage.isEmpty() && !options.thorough() && !options.onlyPrints()) {
            throw Workspace.refusalToLeaveOut(damage);
        }
        art.problems().forEach(problem -> warnings.accept("in " + subject + ", " + explained.apply(problem)));
        List<Path> files = Stream.concat(
                        project.sheets().stream().map(SheetEntry::file),
                        read.values().stream().flatMap(sheet -> sheet.sheet().artwork().files().stream()))
                .toList();
        Artwork artwork = Failure.about(subject, () -> artwork(art, base, files, progress));
        SheetEntry plain = entry(figure, base, true);
        SheetEntry edited = options.edit().apply(plain, artwork);
        if (!Objects.equals(edited.grip(), plain.grip())) {
            SheetEntry ownAngles = entry(figure, base, false);
            edited = edited.changeSprites(plain.sprites().keySet(), (key, settings) -> ownAngles.settingsOf(key));
        }
        return new FigureSheet(Workspace.cutAndWarn(edited, artwork, options), art);
    }

    /** Of a folder that gives only items, the other files do not count. */
    private static List<String> damageIn(OpenSheet sheet, Figure figure) {
        return sheet.sheet().artwork().folder().damage().stream()
                .filter(damage -> figure.layers().stream()
                        .filter(layer -> layer.sheet().equals(sheet.entry().name()))
                        .anyMatch(layer -> !layer.isItem() || damage.sprite().equals(layer.sprite())))
                .map(FolderFacts.Damage::message)
                .toList();
    }

    /** Each frame's pivot is the first layer's grip, since a rule would find another on the dressed and padded frame. */
    private static Artwork artwork(FigureArt art, OpenSheet base, List<Path> files, Progress progress) {
        FigurePages pages = new FigurePages(art, base);
        int pad = art.figure().pad();
        List<Frame> frames = base.sprites().stream()
                .map(sprite -> pages.frames()
                        .get(sprite.sprite().index())
                        .withPivot(sprite.gripPoint().plus(pad, pad))
                        .withMillis(sprite.sprite().frame().millis()))
                .toList();
        double scale = base.sheet().pages().get(0).scale();
        return new Artwork(
                Artwork.Kind.ATLAS,
                pages.draw(progress).stream().map(page -> page.withScale(scale)).toList(),
                frames,
                null,
                null,
                base.animations(),
                List.of(),
                files);
    }

    /** Where the first layer's default grip is overridden, the angles that came from it go too. */
    private static SheetEntry entry(Figure figure, OpenSheet base, boolean keepsGrip) {
        int pad = figure.pad();
        Map<String, SpriteSettings> sprites = new HashMap<>();
        for (OpenSprite sprite : base.sprites()) {
            SpriteSettings own = sprite.settings();
            Grip grip = own.grip();
            Map<String, NamedPoint> points = new HashMap<>(sprite.points());
            points.replaceAll((name, point) -> point.moved(pad, pad));
            sprites.put(
                    sprite.sprite().frame().name(),
                    new SpriteSettings(
                            own.name(),
                            grip == null ? null : padded(grip, pad),
                            keepsGrip || grip != null ? Double.valueOf(sprite.angle()) : own.angle(),
                            Paint.NONE,
                            points));
        }
        return new SheetEntry(
                figure.name(),
                base.entry().file(),
                Slicing.By.FILE,
                null,
                0,
                SheetMode.ART,
                padded(base.defaultGrip(), pad),
                null,
                base.entry().alphaThreshold(),
                List.of(),
                sprites,
                false,
                false,
                FolderRules.NONE,
                SavedArt.NONE);
    }

    /** A rule keeps its name only if it still gives the same place. */
    private static Grip padded(Grip grip, int pad) {
        if (grip instanceof Grip.At at) {
            return new Grip.At(at.point().plus(pad, pad));
        }
        boolean holds = grip == Grip.Rule.NONE || grip == Grip.Rule.CENTER || (grip == Grip.Rule.BOTTOM && pad == 0);
        return holds ? grip : Grip.Rule.PIVOT;
    }

    private static Failure noSuchFigure(Project project, String name) {
        String known = project.figures().stream().map(Figure::name).collect(Collectors.joining(", "));
        return new Failure(
                "the project has no figure \"" + name + "\". It has: " + (known.isEmpty() ? "none" : known) + ".");
    }
}
