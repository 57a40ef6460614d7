package org.tintsmith.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Animation;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Words;

/** Names an export's files or frames. What a placeholder brings in is never read as another placeholder. */
public final class NameTemplate {
    public static final ExportOption<String> NAMES = ExportOption.text(
            "names",
            "--names",
            "Names",
            "The names of frames or files, made of {sheet}, {stem}, {sprite} and {preset}.",
            "{sheet}/{stem}_{preset}");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]*)}");
    private static final Set<String> KNOWN = Set.of("sheet", "stem", "sprite", "preset");

    private final String template;

    /** Plain text and placeholders by turns. */
    private final String[] pieces;

    private final OutputFolder folder;
    private final Set<String> files = new HashSet<>();
    private final List<Path> repeats = new ArrayList<>();

    public NameTemplate(ExportJob job) {
        template = job.options().get(NAMES);
        pieces = template.split("[{}]", -1);
        folder = new OutputFolder(job.out());
        String advice = " Use {sheet}, {stem}, {sprite} and {preset}, as in " + NAMES.defaultValue() + ".";
        if (template.isBlank()) {
            throw new Failure("The template for names is empty." + advice);
        }
        String rest = PLACEHOLDER.matcher(template).replaceAll(found -> {
            if (!KNOWN.contains(found.group(1))) {
                throw new Failure("The template for names has the unknown " + found.group() + "." + advice);
            }
            return "";
        });
        if (rest.contains("{") || rest.contains("}")) {
            throw new Failure("The template for names, " + template + ", has a brace with no partner." + advice);
        }
    }

    public String frame(OpenSprite sprite, Variant variant) {
        return fill(sprite.sheetName(), sprite.name(), sprite.label(), variant.name());
    }

    /** An atlas's animation. It starts with its sheet's name just when the frames' names hold that. */
    public String animation(OpenSheet sheet, Animation animation, Variant variant) {
        return (template.contains("{sheet}") ? sheet.entry().name() + "/" : "") + animation.name() + "_"
                + variant.name();
    }

    /** An animation's name, where it stands for the sprite's. */
    public String asSprite(OpenSheet sheet, Animation animation, Variant variant) {
        return fill(sheet.entry().name(), animation.name(), animation.name(), variant.name());
    }

    /** Claims a new file for a sprite. {@code suffix} goes between the name and the ending. */
    public Path file(OpenSprite sprite, Variant variant, String suffix, String ending) {
        return claim(fill(sprite.sheetName(), sprite.name(), sprite.label(), inOneName(variant)), suffix, ending);
    }

    /** Claims a new file for an animation, whose name stands for the sprite's. */
    public Path file(OpenSheet sheet, Animation animation, Variant variant, String ending) {
        return claim(fill(sheet.entry().name(), animation.name(), animation.name(), inOneName(variant)), "", ending);
    }

    /** A warning if the template gave several of the claimed files one name. */
    public List<String> warnings() {
        return repeats.stream()
                .limit(1)
                .map(first -> Words.count(repeats.size(), "file")
                        + " would repeat a name, and got a number, as in \"" + FileNames.of(first) + "\"."
                        + (template.contains("{sheet}") && template.contains("{preset}")
                                ? ""
                                : " Put {sheet} and {preset} in the template for names."))
                .toList();
    }

    private Path claim(String name, String suffix, String ending) {
        Path file = folder.file(name, suffix, ending);
        if (!files.add(name + suffix)) {
            repeats.add(file);
        }
        return file;
    }

    /** A slash in a preset's name makes no folder. It becomes a character that the output folder replaces. */
    private static String inOneName(Variant variant) {
        return variant.name().replace('/', '\0');
    }

    private String fill(String sheet, String sprite, String stem, String preset) {
        StringBuilder name = new StringBuilder();
        for (int i = 0; i < pieces.length; i++) {
            name.append(
                    i % 2 == 0
                            ? pieces[i]
                            : switch (pieces[i]) {
                                case "sheet" -> sheet;
                                case "stem" -> stem;
                                case "sprite" -> sprite;
                                default -> preset;
                            });
        }
        return name.toString();
    }
}
