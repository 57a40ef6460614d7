package org.tintsmith.export.atlas;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tintsmith.export.Selection;
import org.tintsmith.export.Variant;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Animation;
import org.tintsmith.support.Failure;

/** Names frames and animations. What a placeholder brings in is never read as another placeholder. */
final class NameTemplate {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]*)}");
    private static final Set<String> KNOWN = Set.of("sheet", "stem", "sprite", "preset");

    private final String template;
    private final Selection selection;

    NameTemplate(String template, Selection selection) {
        this.template = template;
        this.selection = selection;
        String advice = " Use {sheet}, {stem}, {sprite} and {preset}, as in {sheet}/{stem}_{preset}.";
        if (template.isBlank()) {
            throw new Failure("The template for frame names is empty." + advice);
        }
        String rest = PLACEHOLDER.matcher(template).replaceAll(found -> {
            if (!KNOWN.contains(found.group(1))) {
                throw new Failure("The template for frame names has the unknown " + found.group() + "." + advice);
            }
            return "";
        });
        if (rest.contains("{") || rest.contains("}")) {
            throw new Failure("The template for frame names, " + template + ", has a brace with no partner." + advice);
        }
    }

    String frame(OpenSprite sprite, Variant variant) {
        return PLACEHOLDER
                .matcher(template)
                .replaceAll(found -> Matcher.quoteReplacement(
                        switch (found.group(1)) {
                            case "sheet" -> sprite.sheetName();
                            case "stem" -> sprite.label();
                            case "sprite" -> selection.fullName(sprite);
                            default -> variant.name();
                        }));
    }

    /** It starts with its sheet's name just when the frames' names hold that, so it is as lasting as theirs. */
    String animation(OpenSheet sheet, Animation animation, Variant variant) {
        boolean namesSheet = template.contains("{sheet}") || (template.contains("{sprite}") && selection.qualified());
        return (namesSheet ? sheet.entry().name() + "/" : "") + animation.name() + "_" + variant.name();
    }
}
