package org.tintsmith.ui.window;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.CaseFormat;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import javafx.css.Stylesheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.support.Resources;

class ThemeTest {
    @Test
    void noControlThatTheEditorUsesLosesItsStyles() {
        List<String> styleClasses = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("org.tintsmith.ui").stream()
                        .flatMap(type -> type.getConstructorCallsFromSelf().stream())
                        .map(call -> call.getTargetOwner())
                        .filter(type -> type.getPackageName().equals("javafx.scene.control"))
                        .map(type -> "." + CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, type.getSimpleName()))
                        .toList();

        assertThat(styleClasses).contains(".combo-box").noneMatch(Theme.UNUSED.asPredicate());
    }

    @ParameterizedTest
    @ValueSource(strings = {"dark", "light"})
    void theBuiltThemeHasOnlyThoseControlsAndNoPath(String name) throws IOException {
        Stylesheet theme = Stylesheet.loadBinary(
                URI.create(Resources.url("ui/primer-" + name + ".bss")).toURL());

        assertThat(theme.getRules().stream()
                        .flatMap(rule -> rule.getSelectors().stream())
                        .map(Object::toString))
                .anyMatch(selector -> selector.contains(".slider"))
                .noneMatch(selector -> selector.contains(".table-view"));
        assertThat(new String(Resources.bytes("ui/primer-" + name + ".bss"), ISO_8859_1))
                .doesNotContain("file:");
    }
}
