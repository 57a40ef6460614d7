package org.tintsmith.shape;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.render.solid.Vector;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.Vectors;

class SpriteShapeTest {
    static Stream<Named<Json>> vectors() {
        return Vectors.named("shapes");
    }

    @ParameterizedTest
    @MethodSource("vectors")
    void meetsTheVectors(Json vector) {
        SpriteShape shape = SpriteShape.fromRows(Vectors.texts(vector.get("rows")));

        assertThat(shape.size()).isEqualTo(vector.get("size").rounded());
        assertThat(shape.isEmpty()).isEqualTo(vector.get("empty").isTrue());
        assertThat(shape.texelsPerBase()).isEqualTo(vector.get("texelsPerBase").number());
        assertThat(shape.bounds()).isEqualTo(Vectors.rect(vector.get("bounds")));
        assertThat(shape.centroid()).isEqualTo(Vectors.point(vector.get("centroid")));
        assertThat(shape.handle()).isEqualTo(Vectors.point(vector.get("handle")).texel());
        assertThat(shape.handlePoint()).isEqualTo(Vectors.point(vector.get("handlePoint")));
        assertThat(shape.sides()).hasSize(vector.get("sideCount").rounded());
        assertThat(shape.form()).hasSize(vector.get("quadCount").rounded());
        vector.find("sides")
                .ifPresent(sides -> assertThat(shape.sides())
                        .isEqualTo(sides.items().stream()
                                .map(SpriteShapeTest::side)
                                .toList()));
        vector.find("form").ifPresent(form -> {
            for (int i = 0; i < form.items().size(); i++) {
                assertQuad(shape.form().get(i), form.items().get(i));
            }
        });
    }

    @Test
    void alpha26IsOpaqueAnd25IsNot() {
        SpriteShape shape = SpriteShape.fromImage(Pictures.drawn(2, 2, (x, y) -> (25 + x) << 24));
        assertThat(shape.bounds()).isEqualTo(new Rect(1, 0, 1, 2));
        assertThat(shape.opaque(2, 0)).isFalse();
    }

    @Test
    void aTileThatIsNotSquareIsEmpty() {
        assertThat(SpriteShape.fromImage(Pictures.ofRows(List.of("##"))).size()).isZero();
    }

    @Test
    void theRunsCoverTheSidesExactlyOnce() {
        Random random = new Random(2);
        for (int size = 1; size < 24; size++) {
            PixelBuffer tile = Pictures.speckles(random, size, size);
            List<Side> covered = PaddedShape.of(tile).runs().stream()
                    .flatMap(run -> IntStream.range(0, run.length())
                            .mapToObj(step -> new Side(
                                    run.x() + step * Math.abs(run.facing().dy()),
                                    run.y() + step * Math.abs(run.facing().dx()),
                                    run.facing())))
                    .toList();
            assertThat(covered)
                    .containsExactlyInAnyOrderElementsOf(
                            SpriteShape.fromImage(tile).sides());
        }
    }

    @Test
    void everyQuadFacesOutward() {
        Random random = new Random(3);
        for (int size = 1; size < 40; size++) {
            SpriteShape shape = SpriteShape.fromImage(Pictures.speckles(random, size, size));
            for (Quad quad : shape.form()) {
                List<Vector> at = quad.corners().stream().map(Vector::of).toList();
                Vector normal = at.get(1).minus(at.get(0)).cross(at.get(2).minus(at.get(1)));
                Vector middle = at.get(0).plus(at.get(2)).times(0.5);
                Vector step = normal.times(0.25 / size / normal.length());
                if (normal.z() == 0) {
                    assertThat(isInside(shape, middle.plus(step))).isFalse();
                    assertThat(isInside(shape, middle.minus(step))).isTrue();
                } else {
                    assertThat(normal.z() * middle.z()).isPositive();
                }
            }
        }
    }

    private static boolean isInside(SpriteShape shape, Vector at) {
        Texel texel = new Point((at.x() + 0.5) * shape.size(), (1 - at.y()) * shape.size()).texel();
        return shape.opaque(texel.x(), texel.y());
    }

    private static Side side(Json json) {
        List<Json> parts = json.items();
        return new Side(
                parts.get(0).rounded(),
                parts.get(1).rounded(),
                Facing.valueOf(parts.get(2).text().toUpperCase(Locale.ROOT)));
    }

    /** A quad may start at any corner. */
    private static void assertQuad(Quad quad, Json expected) {
        List<List<Long>> corners = quad.corners().stream()
                .map(at -> rounded(List.of(at.x(), at.y(), at.z(), at.u(), at.v())))
                .toList();
        List<List<Long>> wanted = new ArrayList<>(expected.get("corners").items().stream()
                .map(corner -> rounded(Vectors.numbers(corner)))
                .toList());
        Collections.rotate(wanted, -wanted.indexOf(corners.get(0)));
        assertThat(corners).isEqualTo(wanted);
        assertThat(quad.shade()).isEqualTo(expected.get("shade").number());
    }

    private static List<Long> rounded(List<Double> values) {
        return values.stream().map(value -> Math.round(value * 1e9)).toList();
    }
}
