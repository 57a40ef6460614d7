package org.tintsmith.format.document;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tintsmith.detect.relink.SpriteFingerprint;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Paint;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.FolderRules;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.FileSearch;
import org.tintsmith.tint.SheetMode;

/** One sheet of a project, in JSON. What is at its default is left out. */
final class SheetEntryJson {

    private SheetEntryJson() {}

    static SheetEntry read(Json json, Predicate<String> isPart, Path projectFile) {
        String name = json.get("name").text();
        return Failure.about("sheet \"" + name + "\"", () -> {
            json.allowOnly(
                    "name",
                    "path",
                    "frames",
                    "importSettings",
                    "slicing",
                    "key",
                    "keyTolerance",
                    "mode",
                    "foreground",
                    "grip",
                    "fallbackGrip",
                    "alphaThreshold",
                    "exclude",
                    "namesByFile",
                    "endings",
                    "animations",
                    "saved",
                    "sprites");
            Map<String, SpriteSettings> sprites = new HashMap<>();
            List<Json> stored = json.find("sprites").map(Json::distinctMembers).orElse(List.of());
            for (Json sprite : stored) {
                sprite.allowOnly("name", "grip", "angle", "paint", "points", SavedArtJson.FINGERPRINT);
                sprites.put(
                        sprite.key(),
                        new SpriteSettings(
                                sprite.find("name").map(Json::text).orElse(null),
                                grip(sprite, "grip"),
                                PointJson.angle(sprite),
                                paint(sprite, isPart),
                                points(sprite)));
            }
            sprites.values().removeIf(SpriteSettings.NONE::equals);
            return new SheetEntry(
                    name,
                    FileSearch.resolve(projectFile, json.get("path").text()),
                    json.find("slicing").map(SlicingJson::read).orElse(Slicing.By.FILE),
                    json.find("key").map(Json::color).orElse(null),
                    json.find("keyTolerance")
                            .map(levels -> levels.wholeNumber(0, 255))
                            .orElse(0),
                    new SheetMode(
                            json.find("mode").map(SheetEntryJson::isMask).orElse(false),
                            json.find("foreground").map(Json::color).orElse(Rgb.WHITE)),
                    grip(json, "grip"),
                    grip(json, "fallbackGrip"),
                    json.find("alphaThreshold")
                            .map(alpha -> alpha.wholeNumber(1, 255))
                            .orElse(null),
                    NamedList.read(json.itemsOf("animations"), "animation", RunJson::read),
                    sprites,
                    json.find("frames").map(Json::isTrue).orElse(false),
                    json.find("importSettings").map(Json::isTrue).orElse(true),
                    new FolderRules(
                            json.itemsOf("exclude").stream().map(Json::text).toList(),
                            json.find("namesByFile").map(Json::isTrue).orElse(false),
                            json.itemsOf("endings").stream().map(Json::text).toList()),
                    SavedArtJson.read(json, stored));
        });
    }

    static JsonObject write(SheetEntry sheet, Path folder) {
        JsonObject sprites = new JsonObject();
        Map<String, SpriteFingerprint> prints = sheet.savedArt().fingerprints();
        SortedSet<String> keys = new TreeSet<>(sheet.sprites().keySet());
        keys.addAll(prints.keySet());
        keys.forEach(key -> sprites.put(key, write(sheet.settingsOf(key), prints.get(key))));
        Rgb key = sheet.key();
        Rgb foreground = sheet.mode().foreground();
        return new JsonObject()
                .put("name", sheet.name())
                .put("path", FileNames.relative(folder, sheet.file()))
                .put("frames", sheet.frames() ? true : null)
                .put("importSettings", sheet.importSettings() ? null : false)
                .put("slicing", SlicingJson.write(sheet.slicing()))
                .put("key", key == null ? null : key.hex())
                .put("keyTolerance", sheet.keyTolerance() == 0 ? null : sheet.keyTolerance())
                .put("mode", sheet.mode().isMask() ? "mask" : null)
                .put("foreground", foreground.equals(Rgb.WHITE) ? null : foreground.hex())
                .put("grip", text(sheet.grip()))
                .put("fallbackGrip", text(sheet.fallbackGrip()))
                .put("alphaThreshold", sheet.alphaThreshold())
                .putUnlessEmpty("exclude", sheet.folder().exclude())
                .put("namesByFile", sheet.folder().namesByFile() ? true : null)
                .putUnlessEmpty("endings", sheet.folder().endings())
                .putUnlessEmpty(
                        "animations",
                        sheet.animations().stream().map(RunJson::write).toList())
                .put("saved", SavedArtJson.write(sheet.savedArt()))
                .put("sprites", keys.isEmpty() ? null : sprites);
    }

    /** The fingerprint comes first, so that a new last setting changes no comma on a line that a repaint changes too. */
    private static JsonObject write(SpriteSettings settings, @Nullable SpriteFingerprint print) {
        return new JsonObject()
                .put(SavedArtJson.FINGERPRINT, print == null ? null : print.text())
                .put("name", settings.name())
                .put("grip", text(settings.grip()))
                .put("angle", settings.angle())
                .put("paint", PaintJson.write(settings.paint()))
                .put("points", PointJson.writeAll(settings.points()));
    }

    private static Paint paint(Json sprite, Predicate<String> isPart) {
        return sprite.find("paint")
                .map(json -> Failure.about("sprite \"" + sprite.key() + "\"", () -> PaintJson.read(json, isPart)))
                .orElse(Paint.NONE);
    }

    private static Map<String, NamedPoint> points(Json sprite) {
        return sprite.find("points")
                .map(json -> Failure.about("sprite \"" + sprite.key() + "\"", () -> PointJson.readAll(json)))
                .orElse(Map.of());
    }

    private static boolean isMask(Json mode) {
        if (!mode.text().equalsIgnoreCase("art") && !mode.text().equalsIgnoreCase("mask")) {
            throw mode.failure("must be \"art\" or \"mask\"");
        }
        return mode.text().equalsIgnoreCase("mask");
    }

    private static @Nullable Grip grip(Json owner, String key) {
        return owner.find(key)
                .map(json -> json.checked(() -> Grip.parse(json.text())))
                .orElse(null);
    }

    private static @Nullable String text(@Nullable Grip grip) {
        return grip == null ? null : grip.text();
    }
}
