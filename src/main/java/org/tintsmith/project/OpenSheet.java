package org.tintsmith.project;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.PersistentMap;

/** A sheet's pixels together with the project's settings for it. */
public record OpenSheet(SheetEntry entry, Sheet sheet) {
    public List<OpenSprite> sprites() {
        return sheet.sprites().stream().map(this::open).toList();
    }

    public OpenSprite open(Sprite sprite) {
        return new OpenSprite(this, sprite);
    }

    public Grip defaultGrip() {
        return requireNonNullElse(entry.grip(), sheet.defaultGrip());
    }

    /** The keys of stored names and grips whose sprite is not in the sheet as it is now cut. */
    public List<String> orphanedKeys() {
        return PersistentMap.copyOf(entry.sprites())
                .keysMissingFrom(sheet, (cut, key) -> cut.sprite(key).isPresent());
    }
}
