package org.tintsmith.project.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.ListIterator;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Part;
import org.tintsmith.part.SheetScope;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Lists;
import org.tintsmith.support.UniqueNames;

/**
 * The edits of a project's parts. A part is known by a sheet that has it, and its name. An edit reaches the sheets that
 * share the part, and no other.
 */
public final class PartEdits {
    private PartEdits() {}

    /** Adds a part of this sheet at the end, numbered if the sheet has one of its name. */
    public static Project add(Project project, String sheet, Part part) {
        String name = UniqueNames.beside(project.partsOn(sheet).stream().map(Part::name), part.name());
        return project.withParts(
                Lists.appended(project.parts(), part.withName(name).withSheets(project.scopeOf(sheet))));
    }

    public static Project addAll(Project project, String sheet, List<Part> parts) {
        Project result = project;
        for (Part part : parts) {
            result = add(result, sheet, part);
        }
        return result;
    }

    /** On its own sheets, each imported part takes the place of the one of the same name. The others go at the end. */
    public static Project withImported(Project project, List<Part> imported) {
        List<Part> parts = new ArrayList<>(project.parts());
        for (Part part : imported) {
            if (parts.stream()
                    .anyMatch(own -> own.equals(part.withSheets(own.sheets()))
                            && own.sheets().plus(part.sheets()).equals(own.sheets()))) {
                continue;
            }
            boolean placed = false;
            for (ListIterator<Part> each = parts.listIterator(); each.hasNext(); ) {
                Part own = each.next();
                if (own.name().equals(part.name()) && own.sheets().overlaps(part.sheets())) {
                    SheetScope rest = own.sheets().minus(part.sheets(), project.sheetNames());
                    each.remove();
                    if (!rest.isEmpty()) {
                        each.add(own.withSheets(rest));
                    }
                    if (!placed) {
                        each.add(part);
                    }
                    placed = true;
                }
            }
            if (!placed) {
                parts.add(part);
            }
        }
        return project.withParts(parts);
    }

    public static Project change(Project project, String sheet, String name, UnaryOperator<Part> change) {
        return edit(project, sheet, name, part -> project.withParts(replaced(project, part, change.apply(part))));
    }

    /** Changes a part on those of its sheets that are in {@code scope}. Its other sheets keep it as it is, as a part of their own. */
    public static Project changeWithin(
            Project project, String sheet, String name, SheetScope scope, UnaryOperator<Part> change) {
        return edit(project, sheet, name, part -> change(split(project, part, scope), sheet, name, change));
    }

    /** Gives a sheet its own copy of a part that it shares, under the same name. No picture changes. */
    public static Project separate(Project project, String sheet, String name) {
        return edit(project, sheet, name, part -> split(project, part, SheetScope.of(sheet)));
    }

    /** Gives a part other sheets. Those that lose it lose its paint. Refused if one of them has a part of that name. */
    public static Project setSheets(Project project, Part part, SheetScope sheets) {
        return !project.parts().contains(part)
                ? project
                : project.withParts(
                        replaced(project, part, part.withSheets(sheets)),
                        project.recipes(),
                        repainted(
                                project,
                                part.withSheets(part.sheets().minus(sheets, project.sheetNames())),
                                Optional.empty()));
    }

    /** A group of the part's name is renamed with the last part of that name. Refused if the name is blank or taken. */
    public static Project rename(Project project, String sheet, String from, String to) {
        Names.checkRename("part", from, to, project.partsOn(sheet).stream().map(Part::name));
        return edit(project, sheet, from, part -> {
            Project renamed = redirect(project, replaced(project, part, part.withName(to)), part, Optional.of(to));
            return isNamed(renamed.parts(), from)
                            || renamed.recipes().stream()
                                    .anyMatch(recipe -> recipe.group().equals(to))
                    ? renamed
                    : renamed.withRecipes(renamed.recipes().stream()
                            .map(recipe -> recipe.group().equals(from) ? recipe.withGroup(to) : recipe)
                            .toList());
        });
    }

    /** Moves a part as near to a place among the sheet's parts as their list allows. The others keep their order. */
    public static Project move(Project project, String sheet, String name, int place) {
        List<Part> own = project.partsOn(sheet);
        List<Part> all = project.parts();
        return edit(
                project,
                sheet,
                name,
                part -> project.withParts(Lists.moved(
                        all, all.indexOf(part), all.indexOf(own.get(Math.max(0, Math.min(own.size() - 1, place)))))));
    }

    /** Its paint goes with it. Steps go on naming it while another sheet has a part of its name. */
    public static Project remove(Project project, String sheet, String name) {
        return edit(
                project,
                sheet,
                name,
                part -> redirect(
                        project,
                        Lists.removed(project.parts(), project.parts().indexOf(part)),
                        part,
                        Optional.empty()));
    }

    /** One part takes another's texels, paint and steps, on the sheets that have both. Any other sheet keeps its own as it was. */
    public static Project merge(Project project, String sheet, String from, String into) {
        return from.equals(into)
                ? project
                : edit(
                        project,
                        sheet,
                        from,
                        source -> edit(project, sheet, into, target -> {
                            Project apart = split(split(project, source, target.sheets()), target, source.sheets());
                            Part merged = apart.part(sheet, from).orElseThrow();
                            List<Part> parts = change(apart, sheet, into, part -> part.merge(merged))
                                    .parts();
                            return redirect(
                                    apart, Lists.removed(parts, parts.indexOf(merged)), merged, Optional.of(into));
                        }));
    }

    /** Paints texels of a sprite with a part, or with {@link Part#NONE}. Null takes the paint off them. */
    public static Project paint(Project project, OpenSprite sprite, Collection<Texel> texels, @Nullable String part) {
        return SheetEdits.changeSprite(
                project, sprite, settings -> settings.withPaint(settings.paint().with(texels, part)));
    }

    /** Whether any sprite of the project has paint. */
    public static boolean hasPaint(Project project) {
        return project.sheets().stream().anyMatch(sheet -> !sheet.paintedParts().isEmpty());
    }

    private static Project edit(Project project, String sheet, String name, Function<Part, Project> edit) {
        return project.part(sheet, name).map(edit).orElse(project);
    }

    private static List<Part> replaced(Project project, Part old, Part part) {
        return Lists.replaced(project.parts(), project.parts().indexOf(old), part);
    }

    private static boolean isNamed(List<Part> parts, String name) {
        return parts.stream().anyMatch(part -> part.name().equals(name));
    }

    /** Makes two parts of one that has sheets both inside and outside a scope. */
    private static Project split(Project project, Part part, SheetScope scope) {
        SheetScope outside = part.sheets().minus(scope, project.sheetNames());
        return outside.isEmpty()
                ? project
                : project.withParts(Lists.inserted(
                        replaced(project, part, part.withSheets(outside)),
                        project.parts().indexOf(part),
                        part.withSheets(part.sheets().minus(outside, project.sheetNames()))));
    }

    /** Has the paint and the steps of a part that is no longer among {@code parts} name another, or none. */
    private static Project redirect(Project project, List<Part> parts, Part gone, Optional<String> to) {
        List<Recipe> recipes = project.recipes().stream()
                .map(recipe -> recipe.partNames().contains(gone.name())
                        ? redirected(project, recipe, parts, gone, to)
                        : recipe)
                .toList();
        return project.withParts(parts, recipes, repainted(project, gone, to));
    }

    /** Steps know parts by name alone, so this sees to it that the recipe does just what it did on every other sheet. */
    private static Recipe redirected(Project project, Recipe recipe, List<Part> parts, Part gone, Optional<String> to) {
        List<String> names = new ArrayList<>();
        boolean hasNamesake = isNamed(parts, gone.name());
        boolean follows = !hasNamesake || recipe.sheets().overlaps(gone.sheets());
        if (hasNamesake
                && (!follows
                        || to.isEmpty()
                        || parts.stream()
                                .anyMatch(part -> part.name().equals(gone.name())
                                        && part.sheets().overlaps(recipe.sheets())))) {
            names.add(gone.name());
        }
        to.filter(name -> follows).ifPresent(names::add);
        Recipe result = recipe.withPartsRenamed(name -> name.equals(gone.name()) ? names : List.of(name));
        for (String other :
                SheetScope.ALL.minus(gone.sheets(), project.sheetNames()).listed()) {
            if (!recipe.concerns(other, project.parts())) {
                if (result.concerns(other, parts)) {
                    result = result.withSheets(result.sheets().minus(SheetScope.of(other), project.sheetNames()));
                }
            } else if (to.isPresent()
                    && project.part(other, to.get()).isPresent()
                    && !result.lower(to.get()).equals(recipe.lower(to.get()))) {
                throw new Failure("The preset \"" + recipe.name() + "\" would then recolour \"" + to.get()
                        + "\" on the sheet \"" + other + "\" too. Give each sheet its own copy of that preset first.");
            }
        }
        return result;
    }

    private static List<SheetEntry> repainted(Project project, Part part, Optional<String> to) {
        Function<String, Optional<String>> rename = name -> name.equals(part.name()) ? to : Optional.of(name);
        return project.sheets().stream()
                .map(sheet -> part.sheets().includes(sheet.name())
                                && sheet.paintedParts().contains(part.name())
                        ? sheet.changeSprites(
                                sheet.sprites().keySet(),
                                (key, settings) ->
                                        settings.withPaint(settings.paint().withPartsRenamed(rename)))
                        : sheet)
                .toList();
    }
}
