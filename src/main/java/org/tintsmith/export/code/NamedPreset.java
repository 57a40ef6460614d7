package org.tintsmith.export.code;

import java.util.Locale;
import java.util.regex.Pattern;
import org.tintsmith.export.Fidelity;
import org.tintsmith.recipe.Recipe;

/** A preset as it enters an engine's code: its identifier there, and how close the engine comes to it. */
public record NamedPreset(Recipe recipe, String identifier, Fidelity fidelity) {
    /**
     * What could end a line comment, carry it over to the next line, or hide text from a reader. LÖVE looks for a shader's
     * entry points even in comments, so a space after one of their return types is unsafe too.
     */
    private static final Pattern UNSAFE = Pattern.compile("[\\\\\\p{C}\\p{Zl}\\p{Zp}]|(?<=vec4|void) ");

    /** A comment line with the preset's real name, or nothing if the identifier already spells it. */
    public String nameComment(String commentStart) {
        return identifier.equals(recipe.name()) ? "" : commentStart + " \"" + commentText(recipe.name()) + "\"\n";
    }

    /** The verdict, fit for a line comment. */
    public String verdict() {
        return commentText(fidelity.describe());
    }

    private static String commentText(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(found ->
                        String.format(Locale.ROOT, "<U+%04X>", found.group().codePointAt(0)));
    }
}
