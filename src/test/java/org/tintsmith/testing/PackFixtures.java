package org.tintsmith.testing;

import java.nio.file.Path;
import java.util.Map;
import java.util.Random;

/** A small Minecraft pack, and a Luanti mod, below a folder {@code packs}. */
public final class PackFixtures {
    public static final String TEXTURES = "packs/pack/assets/ns/textures/item/";
    public static final String MODELS = "packs/pack/assets/ns/models/item/";

    public static final Map<String, String> TEXTS = Map.of(
            TEXTURES + "torch.png.mcmeta",
            """
            {"animation": {"frametime": 2, "width": 16, "height": 16, "frames": [2, {"index": 0, "time": 5}, 1]}}""",
            MODELS + "large.json",
            """
            {"parent": "item/handheld", "textures": {"layer0": "#blade"}, "display": {"thirdperson_righthand":
              {"rotation": [0, -90, 55], "translation": [0, 11.103, -0.752], "scale": [1.7, 1.7, 0.85]}}}""",
            MODELS + "claymore.json",
            """
            {"parent": "ns:item/large", "textures": {"blade": "ns:item/claymore"}}""",
            "packs/mod/init.lua",
            """
            -- tiles = {{name = "mod_fire.png", animation = {type = "sheet_2d", frames_w = 4, frames_h = 4}}}
            core.register_node("mod:fire", {
                inventory_image = "mod_icon.png",
                tiles = {{
                    name = "mod_fire.png",
                    animation = {type = "vertical_frames", aspect_w = 16, aspect_h = 16, length = 1.5},
                }},
            })
            """);

    private PackFixtures() {}

    public static void writeAll(Path folder) {
        TEXTS.forEach((name, text) -> Folders.write(folder.resolve(name), text));
        Folders.write(folder.resolve("packs/pack/pack.mcmeta"), "{\"pack\": {\"pack_format\": 46}}");
        Random random = new Random(3);
        Pictures.write(folder.resolve(TEXTURES + "torch.png"), Pictures.noise(random, 16, 48));
        Pictures.write(folder.resolve(TEXTURES + "claymore.png"), Pictures.noise(random, 32, 32));
        Pictures.write(folder.resolve("packs/mod/textures/mod_fire.png"), Pictures.noise(random, 8, 24));
        Pictures.write(folder.resolve("packs/mod/textures/mod_icon.png"), Pictures.noise(random, 8, 24));
    }
}
