package org.tintsmith.detect.grip;

import java.util.Arrays;
import java.util.Optional;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Sheet;

/** What a sheet holds, which decides its grip. */
public enum SheetContents {
    ITEMS(Grip.Rule.AUTO),
    CHARACTERS(Grip.Rule.BOTTOM),
    TILES(Grip.Rule.NONE);

    private final Grip.Rule grip;

    SheetContents(Grip.Rule grip) {
        this.grip = grip;
    }

    /** What a default grip says of its sheet, if it is one of these three. */
    public static Optional<SheetContents> of(Grip grip) {
        return Arrays.stream(values()).filter(contents -> contents.grip == grip).findFirst();
    }

    /** What a sheet seems to hold, from a sample of its sprites. Items, if nothing says otherwise. It is worked out once. */
    public static SheetContents guess(Sheet sheet) {
        return sheet.measure(SheetContents.class, () -> ContentsGuess.of(sheet));
    }

    public Grip.Rule grip() {
        return grip;
    }
}
