package org.tintsmith.export.mesh;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Arrays;
import org.tintsmith.render.solid.Vector;
import org.tintsmith.shape.Quad;

/** Wavefront OBJ and MTL. */
final class ObjWriter {
    private ObjWriter() {}

    static String geometry(Mesh mesh, String materialFile) {
        StringBuilder text = new StringBuilder("mtllib " + materialFile + "\nusemtl sprite\n");
        int quads = 0;
        for (Quad quad : mesh.quads()) {
            for (Quad.Corner at : quad.corners()) {
                text.append(line("v", at.x(), at.y(), at.z())).append(line("vt", at.u(), 1 - at.v()));
            }
            Vector normal = Mesh.normal(quad);
            text.append(line("vn", normal.x(), normal.y(), normal.z())).append('f');
            for (int corner = 4 * quads + 1; corner <= 4 * quads + 4; corner++) {
                text.append(' ')
                        .append(corner)
                        .append('/')
                        .append(corner)
                        .append('/')
                        .append(quads + 1);
            }
            text.append('\n');
            quads++;
        }
        return text.toString();
    }

    static String material(String textureFile, String cutOutFile) {
        return "newmtl sprite\nKd 1 1 1\nKs 0 0 0\nillum 1\nmap_Kd " + argument(textureFile) + "\nmap_d "
                + argument(cutOutFile) + "\n";
    }

    /** A name that starts with a dash would be read as an option. */
    private static String argument(String file) {
        return file.startsWith("-") ? "./" + file : file;
    }

    private static String line(String keyword, double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> new BigDecimal(Float.toString((float) value))
                        .stripTrailingZeros()
                        .toPlainString())
                .collect(joining(" ", keyword + " ", "\n"));
    }
}
