package org.tintsmith.project;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What an export makes. The ids are stored in projects. */
public enum ExportTarget {
    SAME(Family.BAKE, "Baked sheets, same layout"),
    SPLIT(Family.BAKE, "Baked sprites, one PNG each"),
    ATLAS(Family.BAKE, "Packed atlas with grips"),
    GLB(Family.MESH, "3D forms as GLB"),
    OBJ(Family.MESH, "3D forms as OBJ"),
    GRIPS_JSON(Family.GRIPS, "Grip table as JSON"),
    GRIPS_CSV(Family.GRIPS, "Grip table as CSV"),
    JSON(Family.ENGINE, "Preset file (.tints.json)"),
    GLSL(Family.ENGINE, "GLSL function"),
    GODOT4(Family.ENGINE, "Godot 4 materials"),
    GODOT3(Family.ENGINE, "Godot 3 materials"),
    LUANTI(Family.ENGINE, "Luanti texture modifiers"),
    RUST(Family.ENGINE, "Rust constants for retroglyph");

    /** Targets that share a job and a sub-command. */
    public enum Family {
        BAKE,
        MESH,
        GRIPS,
        ENGINE
    }

    private final Family family;
    private final String label;

    ExportTarget(Family family, String label) {
        this.family = family;
        this.label = label;
    }

    public static Optional<ExportTarget> byId(String id) {
        return Arrays.stream(values())
                .filter(target -> target.id().equalsIgnoreCase(id))
                .findFirst();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Family family() {
        return family;
    }

    public String label() {
        return label;
    }
}
