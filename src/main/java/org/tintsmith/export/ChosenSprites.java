package org.tintsmith.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tintsmith.detect.relink.LostKey;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.FigureArt;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Glob;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;
import org.tintsmith.workspace.FigureSheet;
import org.tintsmith.workspace.LoadOptions;
import org.tintsmith.workspace.Workspace;

/**
 * The sprites that a job works on, with their sheets loaded.
 *
 * @param isPartial whether single sprites were chosen; if not, a bake tints whole images, gutters too
 * @param severalSheets whether the project has several, so that a full name starts with its sheet's
 * @param figure what the one sheet was drawn from, if it is a figure
 * @param warnings what was asked for and is not there
 */
public record ChosenSprites(
        List<OpenSheet> sheets,
        Predicate<OpenSprite> chosen,
        boolean isPartial,
        boolean severalSheets,
        Optional<FigureArt> figure,
        List<String> warnings) {
    public static ChosenSprites all(List<OpenSheet> sheets) {
        return new ChosenSprites(sheets, sprite -> true, false, sheets.size() > 1, Optional.empty(), List.of());
    }

    /** Reads from disk the figure or the sheets that the settings name. */
    public static ChosenSprites load(Project project, ExportSettings settings, LoadOptions options, Progress progress) {
        String figureName = settings.figure();
        ChosenSprites loaded;
        if (figureName == null) {
            Workspace workspace = new Workspace(project, options, progress);
            List<OpenSheet> sheets = project.sheets().stream()
                    .filter(settings::includes)
                    .map(workspace::open)
                    .toList();
            ExportSettings relinked = workspace.relinked(settings);
            loaded = new ChosenSprites(
                            sheets,
                            relinked::includes,
                            settings.picksSprites(),
                            project.sheets().size() > 1,
                            Optional.empty(),
                            workspace.lostSprites())
                    .withWarnings(sheets.stream()
                            .flatMap(sheet -> missingKeys(relinked, sheet).stream())
                            .toList());
        } else {
            List<String> warnings = new ArrayList<>();
            FigureSheet figure = FigureSheet.open(project, figureName, options, warnings::add, progress);
            loaded = new ChosenSprites(
                    List.of(figure.sheet()), sprite -> true, false, false, Optional.of(figure.art()), warnings);
        }
        return options.sprites().isEmpty() ? loaded : loaded.matching(options.sprites());
    }

    /** The recipes that are in the pixels already, as those of a figure's layers are. */
    public List<Recipe> applied() {
        return figure.map(FigureArt::recipes).orElse(List.of());
    }

    public List<OpenSprite> sprites() {
        return sheets.stream().flatMap(sheet -> spritesOf(sheet).stream()).toList();
    }

    public List<OpenSprite> spritesOf(OpenSheet sheet) {
        return sheet.sprites().stream().filter(chosen).toList();
    }

    /** The name in messages and patterns. No file or frame is named by it. */
    public String fullName(OpenSprite sprite) {
        return severalSheets ? sprite.sheetName() + "/" + sprite.name() : sprite.name();
    }

    public ChosenSprites limitedTo(Predicate<OpenSprite> some) {
        return new ChosenSprites(sheets, chosen.and(some), true, severalSheets, figure, warnings);
    }

    public ChosenSprites withWarnings(List<String> more) {
        return new ChosenSprites(
                sheets,
                chosen,
                isPartial,
                severalSheets,
                figure,
                Stream.concat(warnings.stream(), more.stream()).toList());
    }

    /** A sprite that is known to be gone has a warning of its own. */
    private static Optional<String> missingKeys(ExportSettings settings, OpenSheet sheet) {
        List<String> keys = Stream.ofNullable(settings.sprites())
                .flatMap(chosen -> chosen.getOrDefault(sheet.entry().name(), Set.of()).stream())
                .filter(key -> sheet.sheet().sprite(key).isEmpty() && !LostKey.isLost(key))
                .sorted()
                .toList();
        return keys.stream()
                .findFirst()
                .map(first -> "the sheet \"" + sheet.entry().name() + "\" has no sprite with the key \"" + first + "\""
                        + (keys.size() > 1
                                ? ", nor " + Words.count(keys.size() - 1L) + " more of those chosen."
                                : "."));
    }

    private ChosenSprites matching(List<Glob> patterns) {
        List<String> names = sprites().stream().map(this::fullName).toList();
        List<String> unmatched = patterns.stream()
                .filter(glob -> names.stream().noneMatch(glob::matches))
                .map(Glob::text)
                .toList();
        if (unmatched.size() == patterns.size()) {
            throw new Failure("no sprite matches --sprite " + String.join(", ", unmatched) + ". The names are like "
                    + names.stream().findFirst().orElse("sheet/sprite") + ", and \"tintsmith inspect\" lists them.");
        }
        Predicate<OpenSprite> matches = sprite -> patterns.stream().anyMatch(glob -> glob.matches(fullName(sprite)));
        return limitedTo(matches)
                .withWarnings(unmatched.stream()
                        .map(text -> "no sprite matches --sprite " + text + ".")
                        .toList());
    }
}
