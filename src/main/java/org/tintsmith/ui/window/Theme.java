package org.tintsmith.ui.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.application.Application;
import javafx.css.Stylesheet;
import javafx.scene.Scene;
import org.tintsmith.support.Resources;

/**
 * The dark and the light look: AtlantaFX's Primer, under our own styles. JavaFX 21 matches each new kind of node against
 * every selector, so the Maven build runs {@link #main} to keep only those of the controls that the editor has.
 */
public final class Theme {
    /** The starts of the style classes that no node of the editor has. Take one out to use its control. */
    static final Pattern UNUSED =
            Pattern.compile("\\.(accordion|area-|bar-|bb-code|bg-|border-|bordered|breadcrumbs|bubble-"
                    + "|button-circle|button-icon|button-outlined|calendar|caption-menu|chart|choice-|color-palette|color-picker"
                    + "|custom-color|custom-text|date-picker|default-color|elevated-|html-editor|hyperlink|large|message|modal-"
                    + "|notification|pagination|password-|pie-|progress-indicator|radio-button|ring-|rounded|small|spinner|stacked-"
                    + "|striped|success|tab-pane|table-|text-area|tile-base|titled-pane|toggle-switch|tool-bar|tree-)");

    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/");
    private static final Pattern RULE = Pattern.compile("([^{}]+)(\\{[^}]*})");

    private Theme() {}

    /** Writes both themes and our own styles, in the form that loads quickest, into the folder of classes that is named. */
    public static void main(String[] classes) throws IOException {
        Path folder = Files.createDirectories(Path.of(classes[0], "org", "tintsmith", "ui"));
        write(new PrimerDark().getUserAgentStylesheet(), folder.resolve("primer-dark.bss"));
        write(new PrimerLight().getUserAgentStylesheet(), folder.resolve("primer-light.bss"));
        convert(folder.resolve("editor.css"), folder.resolve("editor.bss"));
    }

    /** Call it before the first control is made, which would otherwise load JavaFX's own theme. */
    static void apply(Scene scene, boolean dark) {
        String name = dark ? "dark" : "light";
        Application.setUserAgentStylesheet(Resources.url("ui/primer-" + name + ".bss"));
        scene.getStylesheets().setAll(Resources.url("ui/" + name + ".css"), Resources.url("ui/editor.bss"));
    }

    private static String withoutUnused(String css) {
        return RULE.matcher(COMMENT.matcher(css).replaceAll(""))
                .results()
                .map(Theme::withoutUnused)
                .collect(Collectors.joining());
    }

    private static String withoutUnused(MatchResult rule) {
        String selectors = Arrays.stream(rule.group(1).split(",", -1))
                .filter(selector -> !UNUSED.matcher(selector).find())
                .collect(Collectors.joining(","));
        // No dialog has an icon, and a rule with a picture would carry the build's own path into the jar.
        return selectors.isEmpty() || rule.group(2).contains("url(") ? "" : selectors + rule.group(2);
    }

    private static void write(String resource, Path binary) throws IOException {
        Path text = binary.resolveSibling("primer.css");
        try (InputStream css = requireNonNull(PrimerDark.class.getResourceAsStream(resource))) {
            Files.writeString(text, withoutUnused(new String(css.readAllBytes(), UTF_8)));
        }
        convert(text, binary);
        Files.delete(text);
    }

    private static void convert(Path text, Path binary) throws IOException {
        Files.deleteIfExists(binary);
        Stylesheet.convertToBinary(text.toFile(), binary.toFile());
    }
}
