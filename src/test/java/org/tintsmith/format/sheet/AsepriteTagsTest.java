package org.tintsmith.format.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tintsmith.testing.Folders.FAULTS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

class AsepriteTagsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writePage() {
        Pictures.write(folder.resolve("page.png"), new PixelBuffer(2, 2));
    }

    /** Each tag is "name from to", perhaps with a direction and a repeat count. */
    private Sheet open(List<String> names, List<String> tags, String moreMeta) {
        String frames = names.stream()
                .map(name -> "\"" + name + "\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 2}}")
                .collect(Collectors.joining(","));
        String listed = tags.stream()
                .map(tag -> (tag + (tag.split(" ").length == 3 ? " forward 0" : "")).split(" "))
                .map(tag -> "{\"name\": \"%s\", \"from\": %s, \"to\": %s, \"direction\": \"%s\", \"repeat\": \"%s\"}"
                        .formatted((Object[]) tag))
                .collect(Collectors.joining(","));
        return Pictures.open(Folders.write(
                folder.resolve("page.json"),
                "{\"frames\": {" + frames + "}, \"meta\": {" + moreMeta + "\"frameTags\": [" + listed + "]}}"));
    }

    private static List<String> played(Sheet sheet) {
        return sheet.animations().stream()
                .filter(animation -> !animation.guessed())
                .map(animation -> animation.name() + " "
                        + animation.steps().stream().map(Animation.Step::sprite).toList())
                .toList();
    }

    private static List<String> items(String text) {
        return text == null
                ? List.of()
                : Stream.of(text.split(";")).map(String::strip).toList();
    }

    @Test
    void theReportedSheetsPlayTheirOwnFrames() {
        assertThat(played(Pictures.open(FAULTS.resolve("tags-of-several-files/cast.json"))))
                .containsExactly("walk [0, 1]", "swing [2, 3, 4]", "fly [5, 6, 7, 8]");
        assertThat(played(Pictures.open(FAULTS.resolve("tags-after-empty-frames/cast.json"))))
                .containsExactly("fade [0, 1, 2, 3]", "jump [4, 5]", "land [6, 7]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a (body) 0.ase; a (body) 1.ase; a (body) 2.ase; a (hat) 2.ase | run 1 2 | | run (body) [1, 2]; run (hat) [3]
        a (body) #idle 0.ase; a (body) #run 0.ase; a (hat) #idle 0.ase; a (hat) #run 0.ase | run 1 2 | | run (body) [1]; run (hat) [3]
        body_1; body_2; body_3; hat_1; hat_3 | run 1 2 | body; hat | run (body) [1, 2]; run (hat) [4]
        idle_0; run_0; run_1; hit_0 | run 1 2 | body; hat | run [1, 2]
        idle_0; idle_1; run_0; run_1 | idle 0 1; run 2 3 | idle; run | idle [0, 1]; run [2, 3]
        idle0; attack10; attack11; attack20 | idle 0 0; attack1 1 2; attack2 3 3 | | idle [0]; attack1 [1, 2]; attack2 [3]
        a #all 0.ase; a #all 1.ase; a #all 2.ase; a #end 0.ase; a #end 1.ase | all 0 2; end 1 2 | | all [0, 1, 2]; end [3, 4]
        all_0; mid_0; all_2; b_0 | all 0 2; mid 1 1; b 3 3 | | all [0, 1, 2]; mid [1]; b [3]
        a 1.ase; a 2.ase; a 3.ase | in 0 1; out 2 3 | | in [0]; out [1, 2]
        a_001; a_002; a_003 | in 0 1 | | in [0, 1]
        0_a2; 1_a2; 0_b2; 1_b2 | x 0 1; y 0 1 | | x [0, 1]; y [2, 3]
        a1; a1; b1; b1; b1 | x 0 1; y 0 2 | | x [0, 1]; y [2, 3, 4]
        a 0.ase; a 1.ase; b 0.ase; b 1.ase | idle 0 1; idle 0 1 | a; b | idle (a) [0, 1]; idle (b) [2, 3]
        a 0.ase; a 1.ase; b 0.ase; b 1.ase | b_fly 0 1 | | b_fly [2, 3]
        a 0.ase; a 1.ase; coin2.ase; b 0.ase; b 1.ase | x 0 1; y 0 0; z 0 1 | | x [0, 1]; y [2]; z [3, 4]
        a 0.ase; a 1.ase; b 0.ase; b 1.ase | x 0 1; y 2 3 | | x [0, 1]; y [2, 3]
        a (p) 0.ase; a (q) 0.ase; b (r) 0.ase; b (r) 1.ase | x 0 0; y 0 1 | | x (p) [0]; x (q) [1]; y (r) [2, 3]
        stand; blink; fall | x 0 0; y 1 1 | | x [0]; y [1]
        """)
    void tagsFindTheirFrames(String names, String tags, String layers, String expected) {
        Sheet sheet = open(
                items(names),
                items(tags),
                items(layers).stream()
                        .map(layer -> "{\"name\": \"" + layer + "\"}")
                        .collect(Collectors.joining(",", "\"layers\": [", "],")));
        assertThat(played(sheet)).isEqualTo(items(expected));
        assertThat(sheet.warnings()).isEmpty();
    }

    @Test
    void aTagThatFitsTwoFilesIsNamedAndNotPlayed() {
        Sheet sheet = open(
                items("a 0.ase; a 1.ase; a 2.ase; b 0.ase; b 1.ase; c 0.ase; c 1.ase"), items("long 0 2; hop 0 1"), "");
        assertThat(played(sheet)).containsExactly("long [0, 1, 2]");
        assertThat(sheet.warnings()).singleElement().asString().contains("\"hop\"", "more than one");
    }

    @Test
    void eachFileKeepsItsOwnSlices() {
        String slice =
                "{\"name\": \"%s\", \"keys\": [{\"frame\": 0, \"bounds\": {\"x\": %d, \"y\": 0, \"w\": 1, \"h\": 1}, \"pivot\": {\"x\": 0, \"y\": 0}}]}";
        Sheet sheet = open(
                items("a 0.ase; a 1.ase; b 0.ase"),
                List.of(),
                "\"slices\": [" + String.join(",", slice, slice, slice).formatted("foot", 0, "hand", 0, "foot", 1)
                        + "],");
        assertThat(sheet.sprites())
                .extracting(sprite -> sprite.frame().pivot())
                .containsExactly(new Point(0, 0), new Point(0, 0), new Point(1, 0));
        assertThat(sheet.warnings()).singleElement().asString().contains("\"hand\"", "more than one");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        forward 3 | [0, 1, 2] | 3
        reverse 1 | [2, 1, 0] | 1
        pingpong 0 | [0, 1, 2, 1] | 0
        pingpong 1 | [0, 1, 2] | 1
        pingpong 2 | [0, 1, 2, 1, 0] | 1
        pingpong_reverse 3 | [2, 1, 0, 1, 2, 1, 0] | 1
        pingpong 65535 | [0, 1, 2, 1] | 32768
        """)
    void eachWayOfAPingPongIsOneRepeat(String how, String steps, int plays) {
        Sheet sheet = open(items("0; 1; 2"), List.of("t 0 2 " + how), "");
        assertThat(played(sheet)).containsExactly("t " + steps);
        assertThat(sheet.animations().get(0).plays()).isEqualTo(plays);
    }

    /** Exports some files as Aseprite does, with a frame in the middle of some tags left out as empty. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{title} {frame}.aseprite",
                "{title} #{tag} {tagframe}.ase",
                "{title}_{frame1}",
                "{title}/{tag}/{tagframe1}.png",
                "{tag}:{frame}",
                "{frame}",
                "{frame}-{title}"
            })
    void everyPatternOfNamesGivesTheSameAnimations(String pattern) {
        Random random = new Random(7);
        for (int round = 0; round < 25; round++) {
            List<String> names = new ArrayList<>();
            List<String> tags = new ArrayList<>();
            List<String> expected = new ArrayList<>();
            for (String title : List.of("knight", "bat_2", "old door").subList(0, 1 + random.nextInt(3))) {
                int frame = 0;
                for (String tag : List.of("idle", "walk", "hit").subList(0, 1 + random.nextInt(3))) {
                    int length = 2 + random.nextInt(4);
                    int empty = length > 2 && random.nextBoolean() ? 1 : -1;
                    tags.add(tag + " " + frame + " " + (frame + length - 1));
                    List<Integer> places = new ArrayList<>();
                    for (int i = 0; i < length; i++, frame++) {
                        if (i != empty) {
                            places.add(names.size());
                            names.add(pattern.replace("{title}", title)
                                    .replace("{tag}", tag)
                                    .replace("{frame}", "" + frame)
                                    .replace("{frame1}", "" + (frame + 1))
                                    .replace("{tagframe}", "" + i)
                                    .replace("{tagframe1}", "" + (i + 1)));
                        }
                    }
                    expected.add(places.toString());
                }
            }
            assertThat(played(open(names, tags, "")).stream().map(text -> text.substring(text.indexOf('['))))
                    .as("%s %s", names, tags)
                    .isEqualTo(expected);
        }
    }
}
