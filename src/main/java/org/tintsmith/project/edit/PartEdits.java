package org.tintsmith.project.edit;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Part;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Lists;
import org.tintsmith.support.UniqueNames;

/** The edits of a project's parts. Steps and paint know parts by name, so they follow each rename, merge and removal. */
public final class PartEdits {
    private PartEdits() {}

    /** Adds a part at the end, numbered if its name is taken. */
    public static Project add(Project project, Part part) {

        return project.withParts(Lists.appended(
                project.parts(),
                part.withName(UniqueNames.beside(project.parts().stream().map(Part::name), part.name()))));
    }

    public static Project addAll(Project project, List<Part> parts) {
        Project result = project;
        for (Part part : parts) {
            result = add(result, part);
        }
        return result;
    }

    /** The imported parts replace those of the same name, in their places, and the others follow the project's. */
    public static Project withImported(Project project, List<Part> imported) {
        Map<String, Part> parts = new LinkedHashMap<>();
        Stream.concat(project.parts().stream(), imported.stream()).forEach(part -> parts.put(part.name(), part));
        if (parts.size() > Part.MAX_COUNT) {
            throw new Failure("Together with the project's, there would be " + parts.size()
                    + " parts, past the limit of 255. Merge or delete some first.");
        }
        return project.withParts(List.copyOf(parts.values()));
    }

    public static Project change(Project project, String name, UnaryOperator<Part> change) {
        return project.withParts(project.parts().stream()
                .map(part -> part.name().equals(name) ? change.apply(part) : part)
                .toList());
    }

    /** A group of the part's name is renamed with it. Throws a {@link Failure} if the name is blank, or is another part's. */
    public static Project rename(Project project, String from, String to) {
        Names.checkRename("part", from, to, project.parts().stream().map(Part::name));
        List<Part> parts = project.parts().stream()
                .map(part -> part.name().equals(from) ? part.withName(to) : part)
                .toList();
        Project renamed = redirect(project, parts, from, Optional.of(to));
        return renamed.recipes().stream().anyMatch(recipe -> recipe.group().equals(to))
                ? renamed
                : renamed.withRecipes(renamed.recipes().stream()
                        .map(recipe -> recipe.group().equals(from) ? recipe.withGroup(to) : recipe)
                        .toList());
    }

    /** Moves a part as near to a place as the list allows. */
    public static Project move(Project project, String name, int place) {
        List<Part> parts = project.parts();
        return project.part(name)
                .map(part -> project.withParts(Lists.moved(
                        parts, parts.indexOf(part), Math.max(0, Math.min(parts.size() - 1, place)))))
                .orElse(project);
    }

    /** Its paint goes with it, and the steps that touched it touch their other parts alone. */
    public static Project remove(Project project, String name) {
        return redirect(project, without(project, name), name, Optional.empty());
    }

    /** One part takes another's texels, paint and steps. */
    public static Project merge(Project project, String from, String into) {
        return project.part(from)
                .filter(source -> !from.equals(into) && project.part(into).isPresent())
                .map(source -> redirect(
                        project,
                        without(change(project, into, part -> part.merge(source)), from),
                        from,
                        Optional.of(into)))
                .orElse(project);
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

    private static List<Part> without(Project project, String name) {
        return project.parts().stream()
                .filter(part -> !part.name().equals(name))
                .toList();
    }

    private static Project redirect(Project project, List<Part> parts, String from, Optional<String> to) {
        Function<String, Optional<String>> rename = name -> name.equals(from) ? to : Optional.of(name);
        return project.withParts(
                parts,
                project.recipes().stream()
                        .map(recipe -> recipe.withPartsRenamed(rename))
                        .toList(),
                project.sheets().stream()
                        .map(sheet -> sheet.changeSprites(
                                sheet.sprites().entrySet().stream()
                                        .filter(sprite -> sprite.getValue().paint().runs().stream()
                                                .anyMatch(run -> run.part().equals(from)))
                                        .map(Map.Entry::getKey)
                                        .toList(),
                                (key, settings) ->
                                        settings.withPaint(settings.paint().withPartsRenamed(rename))))
                        .toList());
    }
}
