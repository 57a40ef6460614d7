package org.tintsmith.format.document;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.tintsmith.format.io.Json;
import org.tintsmith.shape.Grip;
import org.tintsmith.shape.SpriteShape;
import org.tintsmith.support.Failure;

/**
 * Turns the JSON of an older file into that of the newest version, which is all that the readers know. It writes out
 * whatever an omitted key meant, so that the file gives the same results as before. Values keep their lines.
 */
final class Upgrade {
    /** The ops of versions 1 and 2. */
    private static final Set<String> OLD_OPS =
            Set.of("none", "multiply", "mix", "add", "screen", "replace", "ramp", "hsl", "snap");

    /** The endings of the sheets whose pivots versions 1 and 2 read. */
    private static final String MAY_HAVE_PIVOTS = "(?is).*\\.(json|xml|plist|ase|aseprite)";

    /** The endings of the files that they read as sheets, but for "pack", which a folder may well have. */
    private static final String IS_FILE = MAY_HAVE_PIVOTS + "|.*\\.(a?png|gif|bmp|jpe?g|atlas|txt|t[sm][xj])";

    private final int version;
    private final Consumer<String> warnings;

    private Upgrade(int version, Consumer<String> warnings) {
        this.version = version;
        this.warnings = warnings;
    }

    /** Refuses a file of another format, or of a later version. */
    static Json project(Json root) {
        int version = root.requireFormat(ProjectFile.FORMAT, DocumentFile.VERSION);
        if (version == DocumentFile.VERSION) {
            return root;
        }
        Upgrade upgrade = new Upgrade(version, warning -> {});
        return OutputUpgrade.all(root.changeItems("sheets", Upgrade::sheet)
                .changeItems("sheets", Upgrade::keepShadows)
                .changeItems("figures", Upgrade::figure)
                .changeItems("presets", upgrade::steps));
    }

    /** Refuses a file of another format, or of a later version. */
    static Json presetFile(Json root, Consumer<String> warnings) {
        int version = root.requireFormat(PresetFile.FORMAT, DocumentFile.VERSION);
        if (version == DocumentFile.VERSION) {
            return root;
        }
        Upgrade upgrade = new Upgrade(version, warnings);
        return upgrade.keepUnknown(root, PresetFile.KEYS, List.of("format", "version", "presets"), List.of("parts"))
                .changeItems("presets", upgrade::presetOfFile);
    }

    /** A sheet with no grip had its file's pivots, and else the handle. A folder took just these kinds of file, in this order. */
    private static Json sheet(Json stored) {
        Json sheet = stored.get("path").text().matches(IS_FILE)
                ? stored
                : stored.with("endings", List.of("apng", "bmp", "gif", "jpeg", "jpg", "png"));
        // An image or a tileset gave no pivot, of its own or from the .meta file beside it, and a JPEG was converted to
        // sRGB.
        sheet = sheet.with("importSettings", false);
        boolean mayHavePivots = sheet.get("path").text().matches(MAY_HAVE_PIVOTS);
        return sheet.find("grip").isPresent()
                ? sheet
                : sheet.with(mayHavePivots ? "fallbackGrip" : "grip", Grip.Rule.HANDLE.text());
    }

    /** A 3D form took every texel from one alpha upward, a shadow's too. */
    private static Json keepShadows(Json sheet) {
        return sheet.find("alphaThreshold").isPresent()
                ? sheet
                : sheet.with("alphaThreshold", String.valueOf(SpriteShape.MIN_OPAQUE_ALPHA));
    }

    /** Items were turned by the nearest texel, and no fingers were drawn over them. */
    private static Json figure(Json figure) {
        return figure.with("cleanTurns", "false")
                .changeItems(
                        "layers", layer -> layer.find("sprite").isPresent() ? layer.with("fingers", "false") : layer);
    }

    /** Version 2 kept version 1's unknown key "group" as "group.v1". */
    private Json presetOfFile(Json preset) {
        return steps(keepUnknown(preset, RecipeJson.KEYS, List.of("name", "steps"), List.of("group")))
                .changeChildren(member ->
                        member.key().equals("group.v1") ? member.withKey(UnknownKeys.PREFIX + "group") : member);
    }

    private Json steps(Json preset) {
        return preset.changeItems("steps", step -> {
            // Version 2 wrapped the unknown steps of version 1 that it would have misread.
            boolean wrapped = version == 2 && step.get("op").text().equals("version-1-step");
            return wrapped ? unwrapped(step) : step(step);
        });
    }

    private Json unwrapped(Json wrapper) {
        Json step = new Upgrade(1, warnings).unknownStep(wrapper.get("step"));
        for (String key : List.of("parts", "off")) {
            step = wrapper.find(key).isPresent() ? step.with(key, wrapper.get(key)) : step;
        }
        return step;
    }

    /** In version 1, an "hsl" or a "snap" that is not valid is an unknown op. */
    private Json step(Json step) {
        String op = step.get("op").text().strip().toLowerCase(Locale.ROOT);
        if (version == 1 && (op.equals("hsl") || op.equals("snap"))) {
            try {
                OpJson known = OpJson.named(op).orElseThrow();
                step.allowOnly(known.keys(), List.of("op", "only"));
                StepJson.read(step, part -> true, null);
            } catch (Failure invalid) {
                warnings.accept(invalid.getMessage() + " This \"" + op + "\" is kept as an unknown op.");
                return unknownStep(step);
            }
        }
        return OLD_OPS.contains(op) ? step : unknownStep(step);
    }

    /** An op that was unknown stays so, even if this version has one of its name. */
    private Json unknownStep(Json step) {
        String op = step.get("op").text();
        return keepUnknown(
                OpJson.named(op).isPresent() ? step.with("op", UnknownKeys.PREFIX + op) : step,
                StepJson.KEYS,
                List.of("op", "only"),
                List.of("parts", "off"));
    }

    /** Renames the keys that meant nothing in the file's version and have a meaning now, so that they stay without effect. */
    private Json keepUnknown(Json object, List<String> knownNow, List<String> inVersion1, List<String> addedIn2) {
        UnaryOperator<Json> rename = member -> {
            String key = member.key();
            if (!knownNow.contains(key) || inVersion1.contains(key) || (version == 2 && addedIn2.contains(key))) {
                return member;
            }
            warnings.accept(member.failure("has no effect in version " + version + ", and is kept as \""
                            + UnknownKeys.PREFIX + key + "\". To use it, set the file's \"version\" to "
                            + DocumentFile.VERSION)
                    .getMessage());
            return member.withKey(UnknownKeys.PREFIX + key);
        };
        return object.changeChildren(rename);
    }
}
