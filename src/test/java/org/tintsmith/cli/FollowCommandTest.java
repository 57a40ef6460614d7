package org.tintsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

class FollowCommandTest {
    @TempDir
    Path folder;

    private Path sheet;

    @BeforeEach
    void drawTwoFramesWithAnEmptyOneBetween() {
        PixelBuffer page = new PixelBuffer(48, 16);
        PixelBuffer art = Pictures.noise(new Random(1), 10, 10);
        page.paste(art, 1, 1);
        page.paste(art, 32 + 4, 3);
        sheet = Pictures.write(folder.resolve("walk.png"), page);
    }

    @Test
    void itPrintsEachDrawnSpriteAsJson() {
        assertThat(follow("0", "5,5.5", "--json").succeeded()).isEqualToIgnoringWhitespace("""
            {"sprites": [{"name": "0", "at": [5, 5.5], "sure": true}, {"name": "2", "at": [8, 7.5], "sure": true}]}""");
    }

    @Test
    void theStartMayLieOutsideTheChosenSprites() {
        assertThat(follow("0", "5,5.5", "--sprite=2").succeeded())
                .isEqualTo("sprite  at      sure\n2       8, 7.5  yes\n");
    }

    @Test
    void aPointOutsideTheSpriteIsWarnedOf() {
        assertThat(follow("0", "40,5", "--json").err()).contains("outside the sprite", "16x16");
    }

    @Test
    void aWrongStartIsNamed() {
        follow("9", "5,5", "--json").failedWith(Cli.FAILED, "no sprite is named \"9\"");
        follow("1", "5,5", "--json").failedWith(Cli.FAILED, "is empty");
        Outcome.ofTintsmith("follow", sheet, "--from", "0", "--at", "5,5").failedWith(Cli.FAILED, "--tile");
    }

    @ParameterizedTest
    @ValueSource(strings = {"5", "5,5,5", "center", "NaN,1", "1e999,1", "2000000,1", ""})
    void aWrongPointIsRefused(String at) {
        follow("0", at, "--json").failedWith(Cli.WRONG_USAGE, "--at");
    }

    private Outcome follow(String from, String at, String flag) {
        return Outcome.ofTintsmith("follow", sheet, "--tile", "16", "--from", from, "--at", at, flag);
    }
}
