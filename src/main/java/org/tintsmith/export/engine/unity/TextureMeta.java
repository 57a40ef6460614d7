package org.tintsmith.export.engine.unity;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.format.unity.Yaml;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Sampling;

/** The {@code .meta} file of one picture: how Unity imports it, and its sprites. */
final class TextureMeta {
    /** What a picture is for. */
    enum Use {
        ART,
        /** Numbers for the palette shader, which nothing may decode or blend. */
        INDEX,
        /** The palette shader's colours. It has no sprites. */
        PALETTES
    }

    private static final String IMPORTER = "TextureImporter";
    private static final String DEFAULT_PLATFORM = "DefaultTexturePlatform";
    private static final String PIXELS_PER_UNIT = "spritePixelsToUnits";
    private static final int DEFAULT_MAX_SIZE = 2048;

    private final Path image;
    private final Rect bounds;
    private final Use use;
    private final Sampling sampling;
    private final List<UnitySprite> sprites;
    private final String guid;
    private final SpriteIds ids;
    private final Optional<Yaml> pixelsPerUnit;

    /** Reads the file that is there. */
    TextureMeta(Path image, Rect bounds, Use use, Sampling sampling, List<UnitySprite> sprites, Guids guids) {
        this.image = image;
        this.bounds = bounds;
        this.use = use;
        this.sampling = sampling;
        this.sprites = sprites;
        Yaml stored = UnityFile.meta(image).read();
        guid = guids.of(image, stored);
        ids = new SpriteIds(stored.get(IMPORTER));
        pixelsPerUnit = Optional.ofNullable(stored.get(IMPORTER).members().get(PIXELS_PER_UNIT));
    }

    Path image() {
        return image;
    }

    String guid() {
        return guid;
    }

    List<UnitySprite> sprites() {
        return sprites;
    }

    Yaml referenceTo(String sprite) {
        return Guids.reference(ids.of(sprite), guid, 3);
    }

    /** A file for each picture. A new one takes the scale that the first of the others has been given in Unity. */
    static List<PlannedFile> files(List<TextureMeta> pictures) {
        Optional<Yaml> scale = pictures.stream()
                .flatMap(picture -> picture.pixelsPerUnit.stream())
                .findFirst();
        return pictures.stream()
                .map(picture -> UnityFile.meta(picture.image).plan(meta -> picture.update(meta, scale)))
                .toList();
    }

    private boolean update(Yaml meta, Optional<Yaml> scale) {
        boolean changed = meta.merge(Guids.identity(guid));
        if (!meta.get(IMPORTER).isMap()) {
            Yaml fresh = UnityFile.template("texture.yaml");
            scale.ifPresent(value -> fresh.put(PIXELS_PER_UNIT, value));
            meta.members().keySet().removeIf(key -> key.endsWith("Importer"));
            meta.put(IMPORTER, fresh);
        }
        Yaml importer = meta.get(IMPORTER);
        changed |= importer.merge(ownSettings(importer));
        changed |= updatePlatform(importer);
        return (use != Use.PALETTES && updateSprites(importer)) || changed;
    }

    private Yaml ownSettings(Yaml importer) {
        Yaml mipmaps = Yaml.map().put("sRGBTexture", use == Use.INDEX ? 0 : 1);
        Yaml type = Yaml.map().put("textureType", use == Use.PALETTES ? 0 : 8);
        Yaml own = Yaml.map()
                .put("mipmaps", mipmaps)
                .put("textureSettings", textureSettings())
                .put("nPOTScale", 0)
                .put("spriteMode", use == Use.PALETTES ? 0 : 2)
                .put("textureShape", 1);
        // Art may be given mipmaps in Unity, once it is a sprite.
        if (use != Use.ART || !importer.holds(type)) {
            mipmaps.put("enableMipMap", sampling.hasMipmaps() ? 1 : 0);
            own.put("alphaIsTransparency", use == Use.ART ? 1 : 0);
        }
        own.merge(type);
        return own;
    }

    /** Unity counts Point, Bilinear and Trilinear, and its wrap 0 is Repeat. Where the source does not wrap, the wrap is the user's. */
    private Yaml textureSettings() {
        boolean isTrilinear = sampling.minify() == Sampling.Filter.MIPMAP
                || sampling.minify() == Sampling.Filter.MIPMAP_LINEAR_LINEAR;
        Yaml settings =
                Yaml.map().put("filterMode", sampling.magnify() == Sampling.Filter.NEAREST ? 0 : isTrilinear ? 2 : 1);
        return sampling.wraps()
                ? settings.put("wrapU", sampling.wrapsX() ? 0 : 1).put("wrapV", sampling.wrapsY() ? 0 : 1)
                : settings;
    }

    /** The overrides for single platforms are the user's. */
    private boolean updatePlatform(Yaml importer) {
        Yaml target = Yaml.map().put("buildTarget", Yaml.plain(DEFAULT_PLATFORM));
        List<Yaml> platforms = new ArrayList<>(importer.get("platformSettings").items());
        if (platforms.stream().noneMatch(platform -> platform.holds(target))) {
            platforms.addAll(
                    0,
                    UnityFile.template("texture.yaml").get("platformSettings").items());
        }
        Yaml platform = platforms.stream()
                .filter(each -> each.holds(target))
                .findFirst()
                .orElseThrow();
        int needed = Integer.highestOneBit(2 * Math.max(bounds.width(), bounds.height()) - 1);
        int stored =
                requireNonNullElse(Ints.tryParse(platform.get("maxTextureSize").text()), DEFAULT_MAX_SIZE);
        platform.merge(Yaml.map().put("maxTextureSize", Math.max(stored, needed)));
        boolean changed = platform.merge(Yaml.map().put("textureFormat", -1).put("textureCompression", 0));
        changed |= needed > stored
                || platforms.size() > importer.get("platformSettings").items().size();
        importer.put("platformSettings", Yaml.list(platforms));
        return changed;
    }

    /** A sprite keeps whatever else Unity holds for its name, such as its physics shape. */
    private boolean updateSprites(Yaml importer) {
        List<Yaml> stored = SpriteIds.spritesOf(importer);
        Map<String, Yaml> byName = new HashMap<>();
        stored.stream()
                .filter(Yaml::isMap)
                .forEach(entry -> byName.putIfAbsent(entry.get("name").text(), entry));
        boolean changed = stored.size() != sprites.size();
        List<Yaml> entries = new ArrayList<>();
        for (UnitySprite sprite : sprites) {
            Yaml entry =
                    byName.computeIfAbsent(sprite.name(), name -> Yaml.map().put("serializedVersion", 2));
            changed |= entry.merge(sprite.settings(bounds.height()));
            entry.members().putIfAbsent("spriteID", Yaml.plain(Guids.hash(guid + sprite.name())));
            changed |= entry.merge(Yaml.map().put("internalID", ids.of(sprite.name())));
            entries.add(entry);
        }
        if (!importer.get("spriteSheet").isMap()) {
            importer.put("spriteSheet", Yaml.map().put("serializedVersion", 2));
        }
        importer.get("spriteSheet").put("sprites", Yaml.list(entries));
        // Each version of Unity keeps the tables in its own way, so they alone are no reason to write.
        ids.writeTables(importer, sprites.stream().map(UnitySprite::name).toList());
        return changed;
    }
}
