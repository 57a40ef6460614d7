package org.tintsmith.render;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tintsmith.format.io.Json;
import org.tintsmith.testing.Vectors;

class LayeringTest {
    @Test
    void theVectorsHold() {
        assertThat(Vectors.read("over"))
                .isNotEmpty()
                .allSatisfy(vector -> assertThat(Layering.over(pixel(vector, "top"), pixel(vector, "under")))
                        .isEqualTo(pixel(vector, "result")));
    }

    private static int pixel(Json vector, String key) {
        return Integer.rotateRight(Integer.parseUnsignedInt(vector.get(key).text(), 16), 8);
    }
}
