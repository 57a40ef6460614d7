package org.tintsmith.format.document;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.io.Json;
import org.tintsmith.part.SheetScope;

/** The "sheets" of a part or a preset, in JSON. The key is left out for every sheet. */
final class ScopeJson {
    static final String KEY = "sheets";

    private ScopeJson() {}

    static SheetScope read(Json owner) {
        return owner.find(KEY)
                .map(list -> SheetScope.of(list.items().stream().map(Json::text).toList()))
                .orElse(SheetScope.ALL);
    }

    static @Nullable List<String> write(SheetScope scope) {
        return scope.isAll() ? null : List.copyOf(scope.listed());
    }
}
