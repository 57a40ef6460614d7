package org.tintsmith.format.document;

import org.jspecify.annotations.Nullable;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.sheet.Gap;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Limits;

/** How a sheet is cut, in JSON. */
final class SlicingJson {

    private SlicingJson() {}

    static Slicing read(Json json) {
        if (!json.isObject()) {
            return Slicing.By.named(json.text())
                    .orElseThrow(
                            () -> json.failure(
                                    "must be \"islands\", \"separate-islands\", \"slices\", or a grid with a width and a height"));
        }
        json.allowOnly("width", "height", "margin", "spacing");

        return new Slicing.Grid(
                json.get("width").wholeNumber(1, Limits.SIDE),
                json.get("height").wholeNumber(1, Limits.SIDE),
                gap(json, "margin"),
                gap(json, "spacing"));
    }

    private static Gap gap(Json grid, String key) {
        return grid.find(key)
                .map(json -> json.text().matches("\\d+\\s*[xX×].*")
                        ? json.checked(() -> Gap.parse(json.text()))
                        : Gap.of(json.wholeNumber(0, Limits.SIDE)))
                .orElse(Gap.of(0));
    }

    private static Object gapJson(Gap gap) {
        return gap.x() == gap.y() ? gap.x() : gap.toString();
    }

    /** Null for a sheet that is cut as its file says. */
    static @Nullable Object write(Slicing slicing) {
        if (slicing instanceof Slicing.Grid grid) {
            return new JsonObject()
                    .put("width", grid.width())
                    .put("height", grid.height())
                    .put("margin", gapJson(grid.margin()))
                    .put("spacing", gapJson(grid.spacing()));
        }
        return slicing instanceof Slicing.By way && way != Slicing.By.FILE ? way.word() : null;
    }
}
