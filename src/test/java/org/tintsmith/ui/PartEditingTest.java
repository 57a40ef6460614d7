package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Paint;
import org.tintsmith.part.Part;
import org.tintsmith.part.SheetScope;
import org.tintsmith.project.NamedRun;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Material;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.recipe.StockPresets;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.FitReference;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.feature.part.PaintController;
import org.tintsmith.ui.feature.tint.Op;
import org.tintsmith.ui.model.Tinting;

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
        assertThat(List.of(stops.get(0).at(), stops.get(4).at()))
                .containsExactly(Argb.luma(0x565c74), Argb.luma(0xb6bed1));
        editor.controllers.steps.limitToParts(false);
        editor.controllers.steps.limitToParts(true);
        assertThat(editor.model.presets.step().orElseThrow().parts()).containsExactly("two");
    }

    @Test
    void variantsFitEachItemButAllTilesAlike() {
        String sheet = editor.lead().sheetName();
        for (Grip.Rule grip : List.of(Grip.Rule.AUTO, Grip.Rule.NONE, Grip.Rule.BOTTOM)) {
            editor.model.document.edit("Grip", project -> project.changeSheet(sheet, entry -> entry.withGrip(grip)));
            editor.controllers.parts.addVariant(Material.GOLD);
            assertThat(editor.model.presets.recipe().usesFit()).as("%s", grip).isEqualTo(grip == Grip.Rule.AUTO);
        }
    }

    @Test
    void aFitOutlastsAChangeOfOpAndBack() {
        editor.controllers.parts.addVariant(Material.GOLD);
        editor.controllers.steps.fitEachSprite(false);
        assertThat(editor.model.presets.recipe().usesFit()).isFalse();
        editor.controllers.steps.fitEachSprite(true);
        RecipeStep fitted = editor.model.presets.step().orElseThrow();
        assertThat(((Tint.Ramp) fitted.tint()).stops())
                .extracting(Tint.Ramp.Stop::at)
                .startsWith(0)
                .endsWith(255);
        editor.controllers.steps.setOp(Op.MIX);
        editor.controllers.steps.setOp(Op.RAMP);
        assertThat(editor.model.presets.step()).contains(fitted);
    }

    @Test
    void theWindowFitsASpriteAndItsPageAsABakeDoes() {
        editor.controllers.parts.addVariant(Material.GOLD);
        editor.controllers.steps.fitEachSprite(true);
        String sheet = editor.lead().sheetName();
        List<OpenSprite> sprites = editor.lead().owner().sprites();
        NamedRun run = new NamedRun(
                "swing",
                List.of(sprites.get(0).sprite().key(), sprites.get(1).sprite().key()),
                100);
        editor.model.document.edit(
                "Name", project -> project.changeSheet(sheet, entry -> entry.withAnimations(List.of(run))));
        OpenSheet open = editor.lead().owner();
        Recipe recipe = editor.model.presets.recipe();
        Tinting tinting = editor.model.tinting;
        PixelBuffer page = tinting.tint(
                        open.sheet().pages().get(0).pixels(), () -> tinting.shades(open, 0, true), recipe)
                .toImage();
        for (OpenSprite sprite : open.sprites()) {
            PixelBuffer expected = FitReference.tint(
                    sprite,
                    sprite.sprite().index() < 2 ? open.sprites().subList(0, 2) : List.of(sprite),
                    recipe,
                    editor.model.parts.all());
            Pictures.assertSame(tinting.tint(sprite, recipe).toImage(), expected);
            Pictures.assertSame(page.region(sprite.sprite().frame().stored()), expected);
        }
    }

    private void assertNamed(String... parts) {
        assertThat(editor.model.presets.recipe().steps().get(0).parts()).containsExactly(parts);
        assertThat(editor.lead().settings().paint().runs().stream()
                        .map(Paint.Run::part)
                        .distinct())
                .containsExactly(parts);
    }

    @Test
    void takingAnotherPartsMaterialMovesNoPartSparesOtherSheetsAndIsShown() {
        editor.controllers.parts.setEverywhere(true);
        List<Part> before = editor.project().parts();
        Part rival = before.get(0);
        Sprite sprite = editor.lead().sprite();
        Texel onRival = IntStream.range(0, sprite.width() * sprite.height())
                .mapToObj(at -> new Texel(at % sprite.width(), at / sprite.width()))
                .filter(texel -> Argb.alpha(sprite.pixelAt(texel)) > 0
                        && editor.model.tinting.partAt(editor.lead(), texel).equals(rival.name()))
                .findFirst()
                .orElseThrow();
        String taker = before.get(1).name();
        editor.model.parts.select(taker);

        editor.controllers.picking.pick(editor.lead(), onRival, false);

        assertThat(editor.model.tinting.partAt(editor.lead(), onRival)).isEqualTo(taker);
        assertThat(editor.model.parts.all())
                .extracting(Part::name)
                .isEqualTo(before.stream().map(Part::name).toList());
        assertThat(editor.project().partsOn(editor.project().sheetNames().get(1)))
                .extracting(part -> part.withSheets(SheetScope.ALL))
                .containsExactly(rival);
        assertThat(editor.controllers.takings.all()).anySatisfy(taken -> {
            assertThat(taken.from()).isEqualTo(rival.name());
            assertThat(taken.sprites()).contains(sprite);
        });
        editor.model.document.undo();
        assertThat(editor.controllers.takings.all()).isEmpty();
    }

    @Test
    void whatIsMadeOnOneSheetIsAbsentFromAnotherUntilItIsShared() {
        editor.controllers.parts.addVariant(Material.GOLD);
        Recipe gold = editor.model.presets.recipe();
        editor.model.selection.showNextSheet();
        assertThat(editor.model.parts.all()).isEmpty();
        assertThat(editor.model.order.ordered()).doesNotContain(gold);

        editor.controllers.presets.borrow(gold);
        assertThat(editor.model.presets.recipe().id()).isEqualTo(gold.id());
        assertThat(editor.model.parts.all()).extracting(Part::name).containsExactlyElementsOf(gold.partNames());

        editor.controllers.presets.setOn(editor.model.selection.sheetName(), false);
        assertThat(editor.project().recipe(gold.id())).contains(gold);
    }

    @Test
    void aNewProjectHasNoPresetsAndItsFirstOutputIsTheArtAsDrawn() {
        editor.prompts.answers.add("Discard");
        editor.controllers.opener.newProject();
        editor.open(Pictures.write(folder.resolve("art/axe.png"), Pictures.ofRows(List.of("#.", ".#"))));
        editor.saveAs(folder.resolve("new.tintsmith"));
        assertThat(editor.project().recipes()).isEmpty();

        editor.controllers.outputs.add();
        editor.controllers.builder.buildAll();

        assertThat(folder.resolve("build/axe.json")).content().contains("axe_original");

        editor.controllers.presets.addStock(StockPresets.EFFECTS.get(1));
        editor.controllers.builder.buildAll();
        assertThat(folder.resolve("build/axe.json")).content().contains("axe_original", "axe_hit");
    }

    @Test
    void presetsThatAreDroppedWithASheetGoToThatSheet() {
        Path presets = folder.resolve("dusk.tints.json");
        PresetFile.write(PresetFile.Contents.of(List.of(Recipe.ORIGINAL.withName("dusk"))), presets);
        Path axe = Pictures.write(folder.resolve("axe.png"), Pictures.ofRows(List.of("#.", ".#")));

        editor.controllers.opener.open(List.of(presets, axe));

        assertThat(editor.model.presets.recipe().sheets()).isEqualTo(SheetScope.of("axe"));
    }
}
