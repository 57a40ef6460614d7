package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Paint;
import org.tintsmith.part.Part;
import org.tintsmith.recipe.Material;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.feature.part.PaintController;
import org.tintsmith.ui.feature.tint.Op;

class PartEditingTest {
    @TempDir
    Path folder;

    private HeadlessEditor editor;

    @BeforeEach
    void findParts() {
        editor = new HeadlessEditor(folder);
        editor.controllers.opener.openSample();
        editor.controllers.parts.find();
    }

    @Test
    void findingAgainAddsNothing() {
        List<Part> found = editor.project().parts();
        assertThat(found).hasSizeGreaterThan(1);
        editor.controllers.parts.find();
        assertThat(editor.project().parts()).isEqualTo(found);
    }

    @Test
    void stepsAndPaintFollowARenameAMergeAndADelete() {
        String other = editor.project().parts().get(1).name();
        editor.controllers.parts.addVariant(Material.GOLD);
        editor.controllers.paint.fill(editor.lead(), new Texel(5, 10), PaintController.Ink.PART);
        editor.controllers.parts.rename("blade");
        assertNamed("blade");
        editor.controllers.parts.mergeInto(other);
        assertNamed(other);
        editor.controllers.parts.delete();
        assertNamed();
    }

    @Test
    void theGroupThatAPartsVariantsMadeIsRenamedWithIt() {
        editor.controllers.parts.addVariant(Material.GOLD);
        editor.controllers.parts.rename("blade");
        assertThat(editor.model.presets.recipe().group()).isEqualTo("blade");
    }

    @Test
    void aRampFitsItselfToTheLumaOfItsPart() {
        editor.model.document.edit(
                "Add",
                project -> project.withParts(
                        List.of(Part.named("two").withColors(Set.of(Rgb.of(0x565c74), Rgb.of(0xb6bed1))))));
        editor.controllers.presets.add();
        editor.controllers.steps.add(Op.RAMP);
        editor.controllers.steps.togglePart("two");
        List<Tint.Ramp.Stop> stops =
                ((Tint.Ramp) editor.model.presets.step().orElseThrow().tint()).stops();
        assertThat(List.of(stops.get(0).at(), stops.get(3).at()))
                .containsExactly(Argb.luma(0x565c74), Argb.luma(0xb6bed1));
        editor.controllers.steps.limitToParts(false);
        editor.controllers.steps.limitToParts(true);
        assertThat(editor.model.presets.step().orElseThrow().parts()).containsExactly("two");
    }

    private void assertNamed(String... parts) {
        assertThat(editor.model.presets.recipe().steps().get(0).parts()).containsExactly(parts);
        assertThat(editor.lead().settings().paint().runs().stream()
                        .map(Paint.Run::part)
                        .distinct())
                .containsExactly(parts);
    }
}
