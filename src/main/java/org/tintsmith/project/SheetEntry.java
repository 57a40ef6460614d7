package org.tintsmith.project;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rgb;
import org.tintsmith.shape.Grip;
import org.tintsmith.shape.SpriteShape;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.FolderRules;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.PersistentMap;
import org.tintsmith.tint.SheetMode;

/**
 * What a project stores for one sheet.
 *
 * @param key null leaves it to the file
 * @param grip the default for its sprites; null leaves it to the file
 * @param alphaThreshold the least alpha of a texel of the 3D form
 * @param sprites by {@link Sprite#key()}. Settings stay when their sprite goes, until the artist drops them
 * @param frames whether a GIF or an APNG is read as its frames, and not as its first picture
 */
public record SheetEntry(
        String name,
        Path file,
        Slicing slicing,
        @Nullable Rgb key,
        SheetMode mode,
        @Nullable Grip grip,
        int alphaThreshold,
        List<NamedRun> animations,
        Map<String, SpriteSettings> sprites,
        boolean frames,
        FolderRules folder) {
    /** A sheet with no rules for a folder. */
    public SheetEntry(
            String name,
            Path file,
            Slicing slicing,
            @Nullable Rgb key,
            SheetMode mode,
            @Nullable Grip grip,
            int alphaThreshold,
            List<NamedRun> animations,
            Map<String, SpriteSettings> sprites,
            boolean frames) {
        this(name, file, slicing, key, mode, grip, alphaThreshold, animations, sprites, frames, FolderRules.NONE);
    }

    public SheetEntry {
        animations = List.copyOf(animations);
        sprites = PersistentMap.copyOf(sprites);
    }

    /** A sheet taken as its file says. */
    public static SheetEntry of(Path file) {
        String name = FileNames.stem(file).replaceFirst("(?i)(?<=.)\\.atlas$", "");
        return new SheetEntry(
                name,
                file,
                Slicing.By.FILE,
                null,
                SheetMode.ART,
                null,
                SpriteShape.MIN_OPAQUE_ALPHA,
                List.of(),
                Map.of(),
                false);
    }

    public SheetEntry withName(String newName) {
        return new SheetEntry(
                newName, file, slicing, key, mode, grip, alphaThreshold, animations, sprites, frames, folder);
    }

    public SheetEntry withFile(Path newFile) {
        return new SheetEntry(
                name, newFile, slicing, key, mode, grip, alphaThreshold, animations, sprites, frames, folder);
    }

    public SheetEntry withSlicing(Slicing newSlicing) {
        return new SheetEntry(
                name, file, newSlicing, key, mode, grip, alphaThreshold, animations, sprites, frames, folder);
    }

    public SheetEntry withKey(@Nullable Rgb newKey) {
        return new SheetEntry(
                name, file, slicing, newKey, mode, grip, alphaThreshold, animations, sprites, frames, folder);
    }

    public SheetEntry withMode(SheetMode newMode) {
        return new SheetEntry(
                name, file, slicing, key, newMode, grip, alphaThreshold, animations, sprites, frames, folder);
    }

    public SheetEntry withGrip(@Nullable Grip newGrip) {
        return new SheetEntry(
                name, file, slicing, key, mode, newGrip, alphaThreshold, animations, sprites, frames, folder);
    }

    public SheetEntry withAlphaThreshold(int alpha) {
        return new SheetEntry(name, file, slicing, key, mode, grip, alpha, animations, sprites, frames, folder);
    }

    public SheetEntry withAnimations(List<NamedRun> runs) {
        return new SheetEntry(name, file, slicing, key, mode, grip, alphaThreshold, runs, sprites, frames, folder);
    }

    public SheetEntry withFrames(boolean all) {
        return new SheetEntry(name, file, slicing, key, mode, grip, alphaThreshold, animations, sprites, all, folder);
    }

    public SheetEntry withFolder(FolderRules rules) {
        return new SheetEntry(name, file, slicing, key, mode, grip, alphaThreshold, animations, sprites, frames, rules);
    }

    public SpriteSettings settingsOf(String spriteKey) {
        return sprites.getOrDefault(spriteKey, SpriteSettings.NONE);
    }

    /** Changes the settings under each key. Settings that say nothing are not kept. */
    public SheetEntry changeSprites(
            Collection<String> keys, BiFunction<String, SpriteSettings, SpriteSettings> change) {
        PersistentMap<String, SpriteSettings> changed = PersistentMap.copyOf(sprites);
        for (String spriteKey : keys) {
            SpriteSettings settings = change.apply(spriteKey, settingsOf(spriteKey));
            changed = changed.with(spriteKey, settings.equals(SpriteSettings.NONE) ? null : settings);
        }
        return new SheetEntry(
                name, file, slicing, key, mode, grip, alphaThreshold, animations, changed, frames, folder);
    }

    /** Cuts this sheet's artwork. A failure names the file. */
    public Sheet cut(Artwork artwork) {
        return Failure.in(file, () -> artwork.cut(slicing, key));
    }
}
