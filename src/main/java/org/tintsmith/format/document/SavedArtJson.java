package org.tintsmith.format.document;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tintsmith.detect.relink.SpriteFingerprint;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.project.SavedArt;
import org.tintsmith.sheet.CellNumbers;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Limits;

/** A sheet's "saved" object, and its sprites' fingerprints, in JSON. A fingerprint stands among its sprite's settings. */
final class SavedArtJson {
    static final String FINGERPRINT = "fingerprint";

    private SavedArtJson() {}

    static SavedArt read(Json sheet, List<Json> sprites) {
        Map<String, SpriteFingerprint> prints = new HashMap<>();
        for (Json sprite : sprites) {
            sprite.find(FINGERPRINT)
                    .ifPresent(
                            json -> prints.put(sprite.key(), json.checked(() -> SpriteFingerprint.parse(json.text()))));
        }
        return sheet.find("saved")
                .map(saved -> {
                    saved.allowOnly("slicing", "sprites", "cells");
                    Map<String, CellNumbers.Block> blocks = new HashMap<>();
                    saved.find("cells")
                            .ifPresent(cells ->
                                    cells.distinctMembers().forEach(page -> blocks.put(page.key(), block(page))));
                    return new SavedArt(
                            saved.find("slicing").map(SlicingJson::read).orElse(Slicing.By.FILE),
                            saved.find("sprites")
                                    .map(count -> count.wholeNumber(0, Limits.SPRITES))
                                    .orElse(0),
                            new CellNumbers(blocks),
                            prints);
                })
                .orElse(SavedArt.NONE.withFingerprints(prints));
    }

    /** Null if there is nothing to say. */
    static @Nullable JsonObject write(SavedArt saved) {
        JsonObject cells = new JsonObject();
        new TreeMap<>(saved.cells().byPage())
                .forEach((page, block) -> cells.put(page, List.of(block.first(), block.columns(), block.rows())));
        return saved.withFingerprints(Map.of()).equals(SavedArt.NONE)
                ? null
                : new JsonObject()
                        .put("slicing", SlicingJson.write(saved.slicing()))
                        .put("sprites", saved.count() == 0 ? null : saved.count())
                        .put("cells", saved.cells().byPage().isEmpty() ? null : cells);
    }

    private static CellNumbers.Block block(Json page) {
        List<Json> numbers = page.items();
        if (numbers.size() != 3) {
            throw page.failure("must be three numbers: the first cell's, the columns and the rows");
        }
        return new CellNumbers.Block(
                numbers.get(0).wholeNumber(0, Integer.MAX_VALUE),
                numbers.get(1).wholeNumber(0, Limits.SIDE),
                numbers.get(2).wholeNumber(0, Limits.SIDE));
    }
}
