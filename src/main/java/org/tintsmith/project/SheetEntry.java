package org.tintsmith.project;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tintsmith.detect.grid.GridGuess;
import org.tintsmith.detect.relink.LostKey;
import org.tintsmith.image.Rgb;
import org.tintsmith.shape.Grip;
import org.tintsmith.shape.SpriteShape;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.FolderRules;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.tint.SheetMode;

/**
 * What a project stores for one sheet.
 *
 * @param key null leaves it to the file
 * @param keyTolerance how many levels a colour may be from the key, on every channel, and still be cleared
 * @param grip the default for its sprites; null leaves it to the file's pivots
 * @param fallbackGrip the default where there are neither; null leaves it to what the sheet holds
 * @param alphaThreshold the least alpha of a texel of the 3D form; null leaves out soft shadows alone
 * @param sprites by {@link Sprite#key()}. Settings stay when their sprite goes, until the artist drops them
 * @param frames whether a GIF or an APNG is read as its frames, and not as its first picture
 * @param importSettings whether it takes the slices and pivots that were set in an engine's editor, such as those in Unity's .meta file
 *     or a PNG's offsets. Without them, a JPEG is also converted to sRGB
 */
public record SheetEntry(
        String name,
        Path file,
        Slicing slicing,
        @Nullable Rgb key,
        int keyTolerance,
        SheetMode mode,
        @Nullable Grip grip,
        @Nullable Grip fallbackGrip,
        @Nullable Integer alphaThreshold,
        List<NamedRun> animations,
        Map<String, SpriteSettings> sprites,
        boolean frames,
        boolean importSettings,
        FolderRules folder,
        SavedArt savedArt) {

    public SheetEntry {
        animations = List.copyOf(animations);
        sprites = SpriteSettingsMap.copyOf(sprites);
    }

    /** A sheet taken as its file says. */
    public static SheetEntry of(Path file) {
        String name = FileNames.stem(file).replaceFirst("(?i)(?<=.)\\.atlas$", "");
        return new SheetEntry(
                name,
                file,
                Slicing.By.FILE,
                null,
                0,
                SheetMode.ART,
                null,
                null,
                null,
                List.of(),
                Map.of(),
                false,
                true,
                FolderRules.NONE,
                SavedArt.NONE);
    }

    public SheetEntry withName(String newName) {
        return with(copy -> copy.name = newName);
    }

    public SheetEntry withFile(Path newFile) {
        return with(copy -> copy.file = newFile);
    }

    public SheetEntry withSlicing(Slicing newSlicing) {
        return with(copy -> copy.slicing = newSlicing);
    }

    public SheetEntry withKey(@Nullable Rgb newKey) {
        return with(copy -> copy.key = newKey);
    }

    public SheetEntry withKeyTolerance(int newKeyTolerance) {
        return with(copy -> copy.keyTolerance = newKeyTolerance);
    }

    public SheetEntry withMode(SheetMode newMode) {
        return with(copy -> copy.mode = newMode);
    }

    public SheetEntry withGrip(@Nullable Grip newGrip) {
        return with(copy -> copy.grip = newGrip);
    }

    public SheetEntry withFallbackGrip(@Nullable Grip newGrip) {
        return with(copy -> copy.fallbackGrip = newGrip);
    }

    /** The least alpha of a texel of the 3D form. */
    public int minSolidAlpha() {
        return Objects.requireNonNullElse(alphaThreshold, SpriteShape.MIN_OPAQUE_ALPHA);
    }

    public SheetEntry withAlphaThreshold(@Nullable Integer newAlphaThreshold) {
        return with(copy -> copy.alphaThreshold = newAlphaThreshold);
    }

    public SheetEntry withAnimations(List<NamedRun> newAnimations) {
        return with(copy -> copy.animations = newAnimations);
    }

    public SheetEntry withFrames(boolean newFrames) {
        return with(copy -> copy.frames = newFrames);
    }

    public SheetEntry withImportSettings(boolean reads) {
        return with(copy -> copy.importSettings = reads);
    }

    public SheetEntry withFolder(FolderRules rules) {
        return with(copy -> copy.folder = rules);
    }

    public SheetEntry withSavedArt(SavedArt newSavedArt) {
        return with(copy -> copy.savedArt = newSavedArt);
    }

    /** What is remembered of the art, if it was cut in this way then. */
    public SavedArt savedArtFor(Slicing inForce) {
        return savedArt.slicing().equals(inForce) ? savedArt : SavedArt.NONE;
    }

    public SheetEntry withGuess(GridGuess guess) {
        return withSlicing(guess.slicing()).withKey(guess.key()).withKeyTolerance(guess.keyTolerance());
    }

    public SpriteSettings settingsOf(String spriteKey) {
        return sprites.getOrDefault(spriteKey, SpriteSettings.NONE);
    }

    /** What to call a sprite that the sheet does not have now: the artist's name for it, or else the key that it had. */
    public String labelOf(String spriteKey) {
        return Objects.requireNonNullElse(settingsOf(spriteKey).name(), LostKey.former(spriteKey));
    }

    /** The parts that its sprites are painted with, {@link org.tintsmith.part.Part#NONE} too. It costs nothing to ask. */
    public Set<String> paintedParts() {
        return SpriteSettingsMap.copyOf(sprites).paintedParts();
    }

    /** Changes the settings under each key. Settings that say nothing are not kept. */
    public SheetEntry changeSprites(
            Collection<String> keys, BiFunction<String, SpriteSettings, SpriteSettings> change) {
        SpriteSettingsMap changed = SpriteSettingsMap.copyOf(sprites);
        for (String spriteKey : keys) {
            SpriteSettings settings = change.apply(spriteKey, settingsOf(spriteKey));
            changed = changed.with(spriteKey, settings.equals(SpriteSettings.NONE) ? null : settings);
        }
        return withSprites(changed);
    }

    /** Cuts this sheet's artwork. A failure names the file. */
    public Sheet cut(Artwork artwork) {
        return Failure.in(
                file,
                () -> artwork.cut(
                        slicing, key, keyTolerance, savedArtFor(slicing).cells()));
    }

    /** The keys whose settings differ in another version of this sheet. What the two share costs nothing. */
    public Set<String> keysDifferingFrom(SheetEntry other) {
        return SpriteSettingsMap.copyOf(sprites).keysDifferingFrom(SpriteSettingsMap.copyOf(other.sprites));
    }

    public SheetEntry withSprites(Map<String, SpriteSettings> newSprites) {
        return with(copy -> copy.sprites = newSprites);
    }

    private SheetEntry with(Consumer<Builder> change) {
        Builder copy = new Builder();
        change.accept(copy);
        return copy.build();
    }

    /** A copy that can be changed, so that no "with" method has to list every component. */
    private final class Builder {
        String name = SheetEntry.this.name;
        Path file = SheetEntry.this.file;
        Slicing slicing = SheetEntry.this.slicing;

        @Nullable
        Rgb key = SheetEntry.this.key;

        int keyTolerance = SheetEntry.this.keyTolerance;
        SheetMode mode = SheetEntry.this.mode;

        @Nullable
        Grip grip = SheetEntry.this.grip;

        @Nullable
        Grip fallbackGrip = SheetEntry.this.fallbackGrip;

        @Nullable
        Integer alphaThreshold = SheetEntry.this.alphaThreshold;

        List<NamedRun> animations = SheetEntry.this.animations;
        Map<String, SpriteSettings> sprites = SheetEntry.this.sprites;
        boolean frames = SheetEntry.this.frames;
        boolean importSettings = SheetEntry.this.importSettings;
        FolderRules folder = SheetEntry.this.folder;
        SavedArt savedArt = SheetEntry.this.savedArt;

        SheetEntry build() {
            return new SheetEntry(
                    name,
                    file,
                    slicing,
                    key,
                    keyTolerance,
                    mode,
                    grip,
                    fallbackGrip,
                    alphaThreshold,
                    animations,
                    sprites,
                    frames,
                    importSettings,
                    folder,
                    savedArt);
        }
    }
}
