package org.tintsmith.export.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.export.Exporter;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportSettings;

/** What the answer to "Which engine?" sets, and what it leaves. */
class EngineChoiceTest {
    private static final ExportSettings OWN = ExportSettings.DEFAULT
            .withFolder(Path.of("out"))
            .withPresets(Set.of("gold"))
            .withOptions(new ExportOptions(Map.of("padding", "7", "namespace", "mine", "names", "{stem}")));

    @Test
    void everyEngineCanFollowEveryOtherAndLosesNothing() {
        for (EngineChoice first : EngineChoice.ALL) {
            for (Exporter target : first.targets()) {
                ExportSettings before = first.withTarget(OWN, target);
                assertThat(first.suits(before))
                        .as("%s, %s", first.label(), target.id())
                        .isTrue();
                for (EngineChoice next : EngineChoice.ALL.subList(1, EngineChoice.ALL.size())) {
                    ExportSettings after = next.applyTo(before);
                    assertThat(EngineChoice.of(after)).isEqualTo(next);
                    assertThat(after.options().values())
                            .containsAllEntriesOf(OWN.options().values());
                    assertThat(after.withTarget(OWN.target()).withOptions(OWN.options()))
                            .isEqualTo(OWN);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "same,Unity,atlas",
        "palette,Unity,palette",
        "palette,GameMaker,strips",
        "godot3,Godot 4,godot4",
        "strips,Any engine,same",
        "glb,Any engine,glb"
    })
    void theKindOfTargetStaysIfTheEngineHasIt(String before, String engine, String after) {
        EngineChoice choice = EngineChoice.ALL.stream()
                .filter(each -> each.label().equals(engine))
                .findFirst()
                .orElseThrow();
        assertThat(choice.applyTo(OWN.withTarget(before)).target()).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource({
        "atlas,json,none,Phaser",
        "atlas,LIBGDX,love,libGDX",
        "palette,libgdx,love,LÖVE",
        "palette,unity,none,Any engine",
        "atlas,wrong,none,Any engine",
        "split,unity,unity,Any engine"
    })
    void aStoredOutputShowsTheEngineThatItSuits(String target, String format, String shader, String engine) {
        assertThat(EngineChoice.of(OWN.withTarget(target)
                                .withOptions(new ExportOptions(Map.of("atlasFormat", format, "engine", shader))))
                        .label())
                .isEqualTo(engine);
    }
}
