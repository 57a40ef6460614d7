package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.ui.control.ShortNames;

class ShortNamesTest {
    @ParameterizedTest
    @CsvSource({
        "dagger,dagger",
        "double_sword2,double_|sword2",
        "triple_sword2,triple_|sword2",
        "W_Gold_Mace,W_Gold_|Mace",
        "WARHAMMER,WARHAMMER",
        "eveningstar1,eveningstar1",
        "spwpn_sceptre_of_torment,spwpn_scept|…of_torment"
    })
    void aNameKeepsBothItsEnds(String name, String shown) {
        assertThat(ShortNames.inTwoLines(name)).isEqualTo(shown.replace('|', '\n'));
    }
}
