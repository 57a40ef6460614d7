package org.tintsmith.detect.grip;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;
import org.tintsmith.workspace.NewSheet;

class SheetContentsTest {
    @TempDir
    Path folder;

    private static PixelBuffer weapons() {
        List<LabelledItem> items = ItemArt.armoury();
        return Pictures.drawn(
                32 * items.size(), 32, (x, y) -> items.get(x / 32).pixels().get(x % 32, y));
    }

    /** Frames of 16 by 16 texels: a round walker that bobs. */
    private static PixelBuffer walkers(int columns, int rows) {
        return Pictures.drawn(
                16 * columns,
                16 * rows,
                (x, y) -> Math.hypot(x % 16 - 7.5, (y % 16 - 8 + x / 16 % 2) * 0.7) > 4.5
                        ? 0
                        : y % 16 < 7 ? 0xffe0b090 : 0xff3050a0);
    }

    private static SheetContents guess(PixelBuffer pixels, int side) {
        return SheetContents.guess(ItemArt.sheet(pixels, side, side));
    }

    @Test
    void itemsCharactersAndTilesAreToldApart() {
        assertThat(guess(weapons(), 32)).isEqualTo(SheetContents.ITEMS);
        assertThat(guess(walkers(4, 1), 16)).isEqualTo(SheetContents.CHARACTERS);
        assertThat(guess(walkers(100, 50), 16)).isEqualTo(SheetContents.CHARACTERS);
        assertThat(guess(Pictures.drawn(64, 32, (x, y) -> ItemArt.WOOD + x), 16))
                .isEqualTo(SheetContents.TILES);
        assertThat(guess(new PixelBuffer(32, 32), 16)).isEqualTo(SheetContents.ITEMS);
    }

    @Test
    void aNewSheetStoresTheGripOfWhatItHolds() {
        assertThat(gripOf(Pictures.write(folder.resolve("sword.png"), ItemArt.sword())))
                .isEqualTo(Grip.Rule.AUTO);
        assertThat(gripOf(Pictures.write(folder.resolve("walk.png"), walkers(6, 4))))
                .isEqualTo(Grip.Rule.BOTTOM);
    }

    @Test
    void aFolderIsCutOnlyIfItIsPlainlyOneOfSheets() {
        List.of("walk", "run")
                .forEach(name -> Pictures.write(folder.resolve("sheets/" + name + ".png"), walkers(6, 4)));
        NewSheet sheets = NewSheet.examine(folder.resolve("sheets"), Progress.NONE);
        assertThat(sheets.entry().slicing()).isEqualTo(new Slicing.Grid(16, 16, 0, 0));
        assertThat(sheets.entry().folder().namesByFile()).isTrue();
        assertThat(sheets.entry().grip()).isEqualTo(Grip.Rule.BOTTOM);

        Pictures.write(folder.resolve("sheets/sword.png"), ItemArt.sword());
        assertThat(NewSheet.examine(folder.resolve("sheets"), Progress.NONE)
                        .entry()
                        .slicing())
                .isEqualTo(Slicing.By.FILE);
        List.of("one", "two")
                .forEach(name -> Pictures.write(folder.resolve("items/" + name + ".png"), ItemArt.sword()));
        assertThat(NewSheet.examine(folder.resolve("items"), Progress.NONE)
                        .entry()
                        .slicing())
                .isEqualTo(Slicing.By.FILE);
    }

    @Test
    void aFileWithPivotsKeepsThem() {
        Pictures.write(folder.resolve("a.png"), ItemArt.sword());
        Path atlas = Folders.write(folder.resolve("a.xml"), """
                <TextureAtlas imagePath="a.png">
                  <SubTexture name="sword" x="0" y="0" width="32" height="32" pivotX="4" pivotY="16"/>
                </TextureAtlas>
                """);
        assertThat(gripOf(atlas)).isNull();
    }

    @Test
    @Tag("samples")
    void realSheetsAreGuessedAsTheyAreAdded() {
        Map<SheetContents, String> labels = Map.of(
                SheetContents.ITEMS,
                        "grips/7soul grips/cdda grips/crawl grips/kenney grips/minetest game-sheets/sheet_ab.png",
                SheetContents.CHARACTERS, """
                    game-sheets/sheet_aa.png game-sheets/sheet_ad.png game-sheets/sheet_ai.png game-sheets/sheet_ap.png
                    game-sheets/sheet_av.png game-sheets/sheet_ax.png game-sheets/sheet_az.png game-sheets/sheet_bb.png
                    game-sheets/sheet_bf.png game-sheets/sheet_bh.png game-sheets/sheet_bk.png lpc/body/skeleton.png
                    lpc/hair/long/blue.png lpc/gear/mail_male.png lpc/gear/red_pants_male.png lpc/gear/metal_gloves_male.png lpc""",
                SheetContents.TILES, """
                    game-sheets/sheet_aw.png game-sheets/sheet_bp.png game-sheets/sheet_bx.png grids/platformer_70px.png
                    grids/platformer_21px_keyed.png grids/roguelikeCity_transparent.png grids/rpg_urban_packed.png""");
        List<String> wrong = new ArrayList<>();
        labels.forEach((contents, files) -> Stream.of(files.split("\\s+"))
                .filter(file -> gripOf(Folders.sample(file)) != contents.grip())
                .forEach(wrong::add));
        System.out.println("Wrongly guessed: " + wrong);
        assertThat(wrong).hasSizeLessThanOrEqualTo(4).allMatch(labels.get(SheetContents.CHARACTERS)::contains);
    }

    private static Grip gripOf(Path file) {
        return NewSheet.examine(file, Progress.NONE).entry().grip();
    }
}
