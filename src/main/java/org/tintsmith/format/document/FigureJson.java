package org.tintsmith.format.document;

import java.util.List;
import java.util.Optional;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.project.Figure;

/** One figure of a project, in JSON. The names that it holds are not checked here, since a figure outlives what it names. */
final class FigureJson {
    private FigureJson() {}

    static JsonObject write(Figure figure) {
        return new JsonObject()
                .put("name", figure.name())
                .put("pad", figure.pad() == 0 ? null : figure.pad())
                .put("cleanTurns", figure.cleanTurns() ? null : false)
                .put(
                        "layers",
                        figure.layers().stream().map(FigureJson::writeLayer).toList());
    }

    static Figure read(Json json) {
        json.allowOnly("name", "pad", "cleanTurns", "layers");
        List<Figure.Layer> layers =
                json.get("layers").items().stream().map(FigureJson::layer).toList();
        if (layers.isEmpty() || layers.get(0).isItem()) {
            throw json.get("layers").failure("must start with a sheet of frames, which has no \"sprite\"");
        }
        return new Figure(
                json.get("name").text(),
                json.find("pad").map(pad -> pad.wholeNumber(0, Figure.MAX_PAD)).orElse(0),
                layers,
                json.find("cleanTurns").map(Json::isTrue).orElse(true));
    }

    private static Figure.Layer layer(Json json) {
        json.allowOnly("sheet", "sprite", "point", "preset", "fingers");
        Optional<String> sprite = json.find("sprite").map(Json::text);
        return new Figure.Layer(
                json.get("sheet").text(),
                sprite.orElse(null),
                sprite.isPresent()
                        ? json.get("point").text()
                        : json.find("point").map(Json::text).orElse(""),
                json.find("preset").map(Json::text).orElse(""),
                json.find("fingers").map(Json::isTrue).orElse(true));
    }

    private static JsonObject writeLayer(Figure.Layer layer) {
        return new JsonObject()
                .put("sheet", layer.sheet())
                .put("sprite", layer.sprite())
                .put("point", layer.isItem() || !layer.point().isEmpty() ? layer.point() : null)
                .put("preset", layer.preset().isEmpty() ? null : layer.preset())
                .put("fingers", layer.fingers() ? null : false);
    }
}
