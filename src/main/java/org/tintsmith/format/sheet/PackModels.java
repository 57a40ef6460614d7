package org.tintsmith.format.sheet;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.io.Json;
import org.tintsmith.render.solid.DisplayTransform;
import org.tintsmith.render.solid.HandView;
import org.tintsmith.render.solid.Vector;
import org.tintsmith.support.Failure;

/** The item models of Minecraft packs, as far as they say how a texture is held in the third person's right hand. */
final class PackModels {
    private static final Pattern MODEL = Pattern.compile("(.*)/assets/([^/]+)/models/(.+)\\.json");
    private static final Pattern TEXTURE = Pattern.compile("(.*)/assets/([^/]+)/textures/(.+)\\.png");
    private static final Pattern LAYER = Pattern.compile("layer[0-4]");

    /** The game's own parents, which a pack does not hold. */
    private static final Map<Pattern, DisplayTransform> VANILLA = Map.of(
            Pattern.compile("item/(handheld|stick|\\w+_(sword|axe|pickaxe|shovel|hoe))"),
            HandView.THIRD_PERSON.sword(),
            Pattern.compile("item/(handheld_rod|fishing_rod)"),
            vanilla(new Vector(0, 90, 55), new Vector(0, 4, 2.5), 0.85),
            Pattern.compile("item/(handheld_)?mace"),
            vanilla(new Vector(0, -90, 55), new Vector(0, 4, 1), 1),
            Pattern.compile("item/bow"),
            vanilla(new Vector(-80, 260, -40), new Vector(-1, -2, 2.5), 0.9),
            Pattern.compile("item/generated"),
            vanilla(Vector.ZERO, new Vector(0, 3, 1), 0.55));

    /** A model or a texture, in the pack whose folder is {@code root}. */
    private record Id(String root, String namespace, String path) {
        static Optional<Id> of(Pattern kind, Path file) {
            Matcher parts =
                    kind.matcher(file.toAbsolutePath().normalize().toString().replace(File.separatorChar, '/'));
            return parts.matches()
                    ? Optional.of(new Id(parts.group(1), parts.group(2), parts.group(3)))
                    : Optional.empty();
        }

        Id resolve(String reference) {
            int colon = reference.indexOf(':');
            return new Id(
                    root, colon < 1 ? "minecraft" : reference.substring(0, colon), reference.substring(colon + 1));
        }
    }

    /** {@code isFlat} is false for a model that is built of boxes. */
    private record Model(
            @Nullable Id parent,
            Map<String, String> textures,
            @Nullable DisplayTransform held,
            boolean isFlat) {}

    private final Map<Id, Model> models = new LinkedHashMap<>();
    private final Map<Id, DisplayTransform> byTexture = new HashMap<>();

    static boolean isModel(Path file) {
        return file.toString().endsWith(".json") && Id.of(MODEL, file).isPresent();
    }

    /** A failure names the file. */
    void read(Path file) {
        Id id = Id.of(MODEL, file).orElseThrow();
        Json json = Json.read(file);
        // Other engines keep their models in folders of these names too.
        if (json.isObject() && json.find("textures").filter(Json::isList).isEmpty()) {
            models.put(id, Failure.in(file, () -> model(id, json)));
        }
    }

    /** Call it once all models are read. Of several that show one texture, the one with its name wins, and else the first. */
    void resolve() {
        models.forEach((id, model) -> {
            Map<String, String> textures = new HashMap<>();
            heldBy(id, textures)
                    .ifPresent(held -> textures.keySet().stream()
                            .filter(LAYER.asMatchPredicate())
                            .map(layer -> id.resolve(lookUp(textures, layer)))
                            .forEach(texture ->
                                    byTexture.merge(texture, held, (first, own) -> texture.equals(id) ? own : first)));
        });
    }

    Optional<DisplayTransform> transformOf(Path texture) {
        return byTexture.isEmpty() ? Optional.empty() : Id.of(TEXTURE, texture).map(byTexture::get);
    }

    /** The nearest transform among a model and its parents, whose textures it gathers on the way. */
    private Optional<DisplayTransform> heldBy(Id first, Map<String, String> textures) {
        Optional<DisplayTransform> held = Optional.empty();
        Set<Id> seen = new HashSet<>();
        Id id = first;
        while (id != null && seen.add(id)) {
            Model model = models.getOrDefault(id, vanilla(id));
            if (!model.isFlat) {
                return Optional.empty();
            }
            model.textures.forEach(textures::putIfAbsent);
            held = held.or(() -> Optional.ofNullable(model.held));
            id = model.parent;
        }
        return held;
    }

    /** Follows references such as {@code #blade}, but not round a loop. */
    private static String lookUp(Map<String, String> textures, String key) {
        String value = "#" + key;
        for (int hops = 0; hops < textures.size() && value.startsWith("#"); hops++) {
            value = textures.getOrDefault(value.substring(1), "");
        }
        return value;
    }

    private static Model model(Id id, Json json) {
        Map<String, String> textures = new HashMap<>();
        for (Json texture : json.find("textures").map(Json::members).orElse(List.of())) {
            textures.put(texture.key(), (texture.isObject() ? texture.get("sprite") : texture).text());
        }
        return new Model(
                json.find("parent").map(parent -> id.resolve(parent.text())).orElse(null),
                textures,
                json.find("display")
                        .flatMap(display -> display.find(HandView.THIRD_PERSON.rightHandKey()))
                        .map(entry -> new DisplayTransform(
                                vector(entry, "rotation").orElse(Vector.ZERO),
                                vector(entry, "translation").orElse(Vector.ZERO),
                                vector(entry, "scale").orElse(Vector.ONE)))
                        .orElse(null),
                json.itemsOf("elements").isEmpty());
    }

    private static Optional<Vector> vector(Json entry, String key) {
        return entry.find(key).map(list -> {
            List<Json> numbers = list.items();
            if (numbers.size() != 3) {
                throw list.failure("must hold three numbers");
            }
            return new Vector(
                    numbers.get(0).number(),
                    numbers.get(1).number(),
                    numbers.get(2).number());
        });
    }

    private static Model vanilla(Id id) {
        return new Model(
                null,
                Map.of(),
                VANILLA.entrySet().stream()
                        .filter(entry -> id.namespace.equals("minecraft")
                                && entry.getKey().matcher(id.path).matches())
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse(null),
                true);
    }

    private static DisplayTransform vanilla(Vector rotation, Vector translation, double scale) {
        return new DisplayTransform(rotation, translation, Vector.ONE.times(scale));
    }
}
