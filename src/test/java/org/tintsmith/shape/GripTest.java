package org.tintsmith.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.Vectors;

class GripTest {
    static Stream<Named<Json>> vectors() {
        return Vectors.named("grips");
    }

    @ParameterizedTest
    @MethodSource("vectors")
    void theCommandLineMeetsTheVectors(Json vector, @TempDir Path folder) {
        Path image = Pictures.write(folder.resolve("item.png"), Pictures.ofRows(Vectors.texts(vector.get("rows"))));
        for (Json grip : vector.get("grips").members()) {
            Json sprite = Json.parse(Outcome.ofTintsmith("inspect", image, "--json", "--grip", grip.key())
                            .succeeded())
                    .get("sprites")
                    .items()
                    .get(0);

            assertThat(Vectors.point(sprite.get("grip")).distanceTo(Vectors.point(grip)))
                    .as(grip.key())
                    .isLessThan(1e-12);
            for (Json field : vector.get("inspect").members()) {
                assertThat(JsonWriter.text(sprite.get(field.key())))
                        .as(field.key())
                        .isEqualTo(JsonWriter.text(field));
            }
        }
    }

    @Test
    void paddingIsAsIfTheSpriteLayOnTheLowerLeftOfASquare() {
        Random random = new Random(4);
        for (int round = 0; round < 300; round++) {
            PixelBuffer sprite = Pictures.speckles(random, 1 + random.nextInt(40), 1 + random.nextInt(40));
            PaddedShape padded = PaddedShape.of(sprite);
            PixelBuffer square = new PixelBuffer(padded.size(), padded.size());
            square.paste(sprite, 0, padded.size() - sprite.height());
            SpriteShape plain = SpriteShape.fromImage(square);

            assertThat(padded.handle().point())
                    .isEqualTo(
                            plain.isEmpty()
                                    ? Point.ZERO
                                    : plain.handlePoint().plus(0, sprite.height() - padded.size()));
            assertThat(padded.quadCount()).isEqualTo(plain.form().size());
        }
    }

    @Test
    void thePivotFallsBackToTheCentreAndAPointMayLieOutside() {
        PaddedShape shape = PaddedShape.of(new PixelBuffer(4, 6));
        assertThat(Grip.parse("PIVOT").locate(shape, new Point(1, 2))).isEqualTo(new Point(1, 2));
        assertThat(Grip.parse("pivot").locate(shape, null)).isEqualTo(new Point(2, 3));
        assertThat(Grip.parse("-1.5, 40").locate(shape, null)).isEqualTo(new Point(-1.5, 40));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "hilt", "1", "1,2,3", "NaN,0", "1e999,0"})
    void refusesOtherText(String text) {
        assertThatThrownBy(() -> Grip.parse(text)).hasMessageContaining("is not a grip");
    }
}
