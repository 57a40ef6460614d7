package org.tintsmith;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.window.Features;

class ArchitectureTest {
    /** A package may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "image",
            "tint",
            "shape",
            "support",
            "part",
            "recipe",
            "sheet",
            "detect",
            "render",
            "project",
            "format",
            "workspace",
            "export",
            "cli",
            "ui");

    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.tintsmith");

    @Test
    void everyPackageIsALayer() {
        assertThat(CODE.getPackage("org.tintsmith").getSubpackages())
                .extracting(layer -> layer.getRelativeName())
                .containsExactlyInAnyOrderElementsOf(LAYERS);
    }

    @Test
    void aLayerUsesOnlyThoseBeforeIt() {
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(i, i + 1)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(i + 1, LAYERS.size())))
                    .check(CODE);
        }
    }

    @Test
    void javaFxAppearsInTheWindowAlone() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.tintsmith.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..")
                .check(CODE);
    }

    @Test
    void noTwoTopLevelClassesShareAName() {
        assertThat(CODE.stream()
                        .filter(type -> type.isTopLevelClass())
                        .map(type -> type.getSimpleName())
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("org.tintsmith.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void noControllerKeepsTheWholeModel() {
        noFields()
                .that()
                .areDeclaredInClassesThat()
                .haveSimpleNameEndingWith("Controller")
                .should()
                .haveRawType(EditorModel.class)
                .check(CODE);
    }

    @Test
    void whatFeaturesShareKnowsNoFeature() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "org.tintsmith.ui.model..",
                        "org.tintsmith.ui.control..",
                        "org.tintsmith.ui.canvas..",
                        "org.tintsmith.ui.storage..",
                        "org.tintsmith.ui.feature")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.tintsmith.ui.feature.*..", "org.tintsmith.ui.window..")
                .check(CODE);
    }

    @Test
    void eachFeatureFolderHasOneFeatureAndTheListMakesIt() {
        assertThat(CODE.get(Features.class).getConstructorCallsFromSelf().stream()
                        .map(call -> call.getTargetOwner())
                        .filter(made -> made.isAssignableTo(Feature.class))
                        .map(made -> made.getPackage()))
                .containsExactlyInAnyOrderElementsOf(
                        CODE.getPackage("org.tintsmith.ui.feature").getSubpackages());
    }

    @Test
    void theModelKnowsNoControl() {
        noClasses()
                .that()
                .resideInAPackage("org.tintsmith.ui.model..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..", "org.tintsmith.ui.control..")
                .check(CODE);
    }

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "org.tintsmith." + layer + "..").toArray(String[]::new);
    }
}
