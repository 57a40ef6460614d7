package org.tintsmith.export.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.render.solid.Vector;
import org.tintsmith.shape.Quad;

/** Binary glTF 2.0 with one mesh: the texture embedded and sampled by nearest texel, under an alpha mask. */
final class GlbWriter {
    private static final int FLOAT = 5126;
    private static final int UNSIGNED_INT = 5125;
    private static final int VERTEX_DATA = 34962;
    private static final int INDEX_DATA = 34963;
    private static final int NEAREST = 9728;
    private static final int CLAMP_TO_EDGE = 33071;
    private static final int VERTEX_BYTES = 8 * Float.BYTES;
    private static final int[] TRIANGLES = {0, 1, 2, 0, 2, 3};

    private GlbWriter() {}

    static AtomicFile.Content of(String name, Mesh mesh, AtomicFile.Content png) {
        return out -> {
            ByteArrayOutputStream binary = new ByteArrayOutputStream();
            binary.write(geometry(mesh));
            png.writeTo(binary);
            byte[] json = chunk(
                    "JSON", JsonWriter.text(describe(name, mesh, binary.size())).getBytes(UTF_8), ' ');
            byte[] data = chunk("BIN\0", binary.toByteArray(), '\0');
            byte[] header = new byte[12];
            littleEndian(header)
                    .put("glTF".getBytes(UTF_8))
                    .putInt(2)
                    .putInt(header.length + json.length + data.length);
            out.write(header);
            out.write(json);
            out.write(data);
        };
    }

    /** Interleaved vertices, then indices. */
    private static byte[] geometry(Mesh mesh) {
        int quads = mesh.quads().size();
        byte[] geometry = new byte[quads * (4 * VERTEX_BYTES + TRIANGLES.length * Integer.BYTES)];
        ByteBuffer bytes = littleEndian(geometry);
        for (Quad quad : mesh.quads()) {
            Vector normal = Mesh.normal(quad);
            for (Quad.Corner at : quad.corners()) {
                DoubleStream.of(at.x(), at.y(), at.z(), normal.x(), normal.y(), normal.z(), at.u(), at.v())
                        .forEach(value -> bytes.putFloat((float) value));
            }
        }
        for (int quad = 0; quad < quads; quad++) {
            for (int corner : TRIANGLES) {
                bytes.putInt(4 * quad + corner);
            }
        }
        return geometry;
    }

    private static JsonObject describe(String name, Mesh mesh, int binaryBytes) {
        int vertices = 4 * mesh.quads().size();
        int indices = TRIANGLES.length * mesh.quads().size();
        int indicesStart = vertices * VERTEX_BYTES;
        int imageStart = indicesStart + indices * Integer.BYTES;
        List<DoubleSummaryStatistics> extent = Stream.<ToDoubleFunction<Quad.Corner>>of(
                        Quad.Corner::x, Quad.Corner::y, Quad.Corner::z)
                .map(axis -> mesh.quads().stream()
                        .flatMap(quad -> quad.corners().stream())
                        .mapToDouble(at -> (float) axis.applyAsDouble(at))
                        .summaryStatistics())
                .toList();
        JsonObject primitive = object(
                        "attributes", object("POSITION", 0).put("NORMAL", 1).put("TEXCOORD_0", 2))
                .put("indices", 3)
                .put("material", 0);
        JsonObject material = object(
                        "pbrMetallicRoughness",
                        object("baseColorTexture", object("index", 0)).put("metallicFactor", 0))
                .put("alphaMode", "MASK")
                .put("alphaCutoff", (mesh.minAlpha() - 0.5) / 255);
        return object("asset", object("version", "2.0").put("generator", "Tintsmith"))
                .put("scene", 0)
                .put("scenes", List.of(object("nodes", List.of(0))))
                .put("nodes", List.of(object("name", name).put("mesh", 0)))
                .put("meshes", List.of(object("name", name).put("primitives", List.of(primitive))))
                .put("materials", List.of(material))
                .put("textures", List.of(object("sampler", 0).put("source", 0)))
                .put(
                        "samplers",
                        List.of(object("magFilter", NEAREST)
                                .put("minFilter", NEAREST)
                                .put("wrapS", CLAMP_TO_EDGE)
                                .put("wrapT", CLAMP_TO_EDGE)))
                .put("images", List.of(object("bufferView", 2).put("mimeType", "image/png")))
                .put(
                        "accessors",
                        List.of(
                                accessor(0, 0, FLOAT, "VEC3", vertices)
                                        .put(
                                                "min",
                                                extent.stream()
                                                        .map(DoubleSummaryStatistics::getMin)
                                                        .toList())
                                        .put(
                                                "max",
                                                extent.stream()
                                                        .map(DoubleSummaryStatistics::getMax)
                                                        .toList()),
                                accessor(0, 3 * Float.BYTES, FLOAT, "VEC3", vertices),
                                accessor(0, 6 * Float.BYTES, FLOAT, "VEC2", vertices),
                                accessor(1, 0, UNSIGNED_INT, "SCALAR", indices)))
                .put(
                        "bufferViews",
                        List.of(
                                view(0, indicesStart)
                                        .put("byteStride", VERTEX_BYTES)
                                        .put("target", VERTEX_DATA),
                                view(indicesStart, imageStart).put("target", INDEX_DATA),
                                view(imageStart, binaryBytes)))
                .put("buffers", List.of(object("byteLength", binaryBytes)));
    }

    private static JsonObject accessor(int view, int offset, int componentType, String type, int count) {
        return object("bufferView", view)
                .put("byteOffset", offset)
                .put("componentType", componentType)
                .put("type", type)
                .put("count", count);
    }

    private static JsonObject view(int start, int end) {
        return object("buffer", 0).put("byteOffset", start).put("byteLength", end - start);
    }

    private static JsonObject object(String key, Object value) {
        return new JsonObject().put(key, value);
    }

    private static byte[] chunk(String type, byte[] content, char padding) {
        int length = (content.length + 3) & ~3;
        byte[] chunk = new byte[8 + length];
        Arrays.fill(chunk, (byte) padding);
        littleEndian(chunk).putInt(length).put(type.getBytes(UTF_8)).put(content);
        return chunk;
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
