package org.tintsmith.export.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.render.solid.Vector;
import org.tintsmith.shape.Grip;
import org.tintsmith.shape.Quad;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.Vectors;

class MeshTest {
    /** A bar of three texels, over its soft shadow. */
    private static final PixelBuffer BAR =
            Pictures.drawn(3, 2, (x, y) -> y == 0 ? Pictures.STEEL : x > 0 ? 0x60000000 : 0);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(doubles = {0, 20, 45, 90, 180, 301})
    void anUprightMeshPointsUpAndItsNormalsTurnWithIt(double angle) {
        SheetEntry entry = SheetEntry.of(Path.of("bar.png"))
                .changeSprites(
                        List.of("sheet"),
                        (key, old) ->
                                old.withGrip(new Grip.At(new Point(1, 0.5))).withAngle(angle));
        OpenSprite sprite =
                new OpenSheet(entry, entry.cut(Pictures.artwork(BAR))).sprites().get(0);
        List<Quad> drawn = Mesh.of(sprite, 1, false).quads();
        List<Quad> upright = Mesh.of(sprite, 1, true).quads();
        assertThat(upright).hasSize(8);
        for (int i = 0; i < drawn.size(); i++) {
            assertStoodUp(Mesh.normal(drawn.get(i)), Mesh.normal(upright.get(i)), angle);
            for (int corner = 0; corner < 4; corner++) {
                assertStoodUp(
                        Vector.of(drawn.get(i).corners().get(corner)),
                        Vector.of(upright.get(i).corners().get(corner)),
                        angle);
            }
        }
    }

    @Test
    void theThresholdKeepsAShadowOutOfTheFormAndLeavesTheHandle() throws IOException {
        Path art = Pictures.write(folder.resolve("bar.png"), BAR);
        Path out = folder.resolve("out");
        Outcome.ofTintsmith("mesh", art, "--out", out).succeeded();
        assertThat(glb(out).itemsOf("materials").get(0).get("alphaCutoff").number())
                .isEqualTo(0.1);

        Outcome.ofTintsmith("mesh", art, "--out", out, "--alpha-threshold", 128).succeeded();
        assertThat(glb(out).itemsOf("materials").get(0).get("alphaCutoff").number())
                .isEqualTo(0.5);
        assertThat(glb(out).itemsOf("accessors").get(0).get("count").rounded())
                .as("the corners of a plain box")
                .isEqualTo(24);

        Outcome.ofTintsmith("mesh", art, "--out", out, "--alpha-threshold", 128, "--format", "obj", "--upright")
                .succeeded();
        Pictures.assertSame(
                Pictures.read(out.resolve("bar.png")), BAR.map(pixel -> pixel == Pictures.STEEL ? pixel : 0));

        assertThat(inspect(art, 128).get("sides").number()).isEqualTo(8);
        assertThat(Vectors.point(inspect(art, 128).get("grip")))
                .isEqualTo(Vectors.point(inspect(art, 26).get("grip")));
        Outcome.ofTintsmith("inspect", art, "--alpha-threshold", 0).failedWith(2, "from 1 to 255");
    }

    @Test
    void aSoftShadowIsInNeitherTheFormNorTheTextureUnlessAThresholdIsGiven() throws IOException {
        PixelBuffer shadowed =
                Pictures.drawn(12, 12, (x, y) -> x < 3 ? Pictures.STEEL : x < 8 && y > 4 ? 0x90000000 : 0);
        Path art = Pictures.write(folder.resolve("bar.png"), shadowed);
        Path out = folder.resolve("out");

        Outcome.ofTintsmith("mesh", art, "--out", out).succeeded();
        Outcome.ofTintsmith("mesh", art, "--out", out, "--format", "obj").succeeded();

        assertThat(glb(out).itemsOf("accessors").get(0).get("count").rounded()).isEqualTo(24);
        Pictures.assertSame(
                Pictures.read(out.resolve("bar.png")), shadowed.map(pixel -> pixel == Pictures.STEEL ? pixel : 0));
        Outcome.ofTintsmith("mesh", art, "--out", out, "--format", "obj", "--alpha-threshold", 26)
                .succeeded();
        Pictures.assertSame(Pictures.read(out.resolve("bar.png")), shadowed);
    }

    /** What lay along the angle now lies along +y, and what lay to its right along +x. */
    private static void assertStoodUp(Vector before, Vector after, double angle) {
        double cos = Math.cos(Math.toRadians(angle));
        double sin = Math.sin(Math.toRadians(angle));
        Vector expected =
                new Vector(before.x() * sin - before.y() * cos, before.x() * cos + before.y() * sin, before.z());
        assertThat(after.minus(expected).length()).isLessThan(1e-9);
    }

    private static Json inspect(Path art, int threshold) {
        return Json.parse(Outcome.ofTintsmith("inspect", art, "--json", "--alpha-threshold", threshold)
                        .succeeded())
                .itemsOf("sprites")
                .get(0);
    }

    private static Json glb(Path out) throws IOException {
        byte[] bytes = Files.readAllBytes(out.resolve("bar.glb"));
        return Json.parse(new String(
                bytes, 20, ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(12), UTF_8));
    }
}
