package org.tintsmith.format.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.tintsmith.format.io.Json;
import org.tintsmith.recipe.TintField;

class OpFieldJsonTest {
    enum Edge {
        HARD,
        VERY_SOFT
    }

    record Blur(Edge edge) {}

    @Test
    void aChoiceIsAWordThatIsLeftOutAtItsDefault() {
        TintField edge = new TintField(Blur.class.getRecordComponents()[0]);
        assertThat(OpFieldJson.write(edge, Edge.HARD)).isNull();
        assertThat(OpFieldJson.write(edge, Edge.VERY_SOFT)).isEqualTo("very-soft");
        assertThat(OpFieldJson.read(edge, Json.parse("{}"))).isEqualTo(Edge.HARD);
        assertThat(OpFieldJson.read(edge, Json.parse("{\"edge\": \"Very-Soft\"}")))
                .isEqualTo(Edge.VERY_SOFT);
        assertThatThrownBy(() -> OpFieldJson.read(edge, Json.parse("{\"edge\": \"round\"}")))
                .hasMessageContaining("must be one of hard, very-soft");
    }
}
