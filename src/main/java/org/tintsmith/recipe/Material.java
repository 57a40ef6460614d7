package org.tintsmith.recipe;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Tint;

/**
 * A ramp's colours, from shadow to highlight. The ready-made ones rise in luma by at least 10 from colour to colour.
 * They start at 62 or more, which is lighter than a dark outline, and end short of white, between 168 and 251. A metal,
 * a gem or an element ends above 205.
 *
 * <p>Fitted to a sprite, a ready-made one keeps the order of the shades. Strays aside, lumas that are 16 apart stay
 * different, and every shade above luma 55 stays lighter than an outline of that grey.
 */
public record Material(String name, List<Rgb> colors) {
    /** Materials that stand in for each other. */
    public record Family(String name, List<Material> materials) {}

    public static final List<Family> FAMILIES = List.of(
            family(
                    "Metal",
                    "copper 6e3226 9c4c2c c87040 e89860 fccca0",
                    "bronze 563a20 7e5628 a87c3c cea65c f2dca0",
                    "iron 3c3f48 5a5f6a 808690 a8aeb6 dadfe4",
                    "silver 565f7a 8490ac b4c0d4 d8e2ee f4f9fe",
                    "gold 7c4418 bc7a1c ebb030 fbd85a fff5b4",
                    "mithril 244868 307ca0 54b4cc 94e0e4 dafcf8",
                    "adamant 24483c 306c4c 4c9864 80c488 ccf0c0",
                    "obsidian 3f3b53 4a4464 585078 7c70a8 d8d0f8"),
            family(
                    "Gem",
                    "ruby 87274b bd254d e83c58 fc8484 ffd4cc",
                    "topaz 803414 c86010 f89828 ffc860 fff0c0",
                    "emerald 104c3c 148850 34c470 84ec9c d8ffdc",
                    "jade 204a44 34806c 64b494 a0dcb8 e0fae8",
                    "sapphire 2e3a96 2c5cd0 4490f4 88c8fc dcf4ff",
                    "amethyst 5c2c90 803cc4 a864ec d09cfc f4e0ff",
                    "rose 80285c bc4084 f078b0 fcacd0 ffe4f0",
                    "diamond 5c7098 90acd4 bcdcf4 dcf2fc f2fcff"),
            family(
                    "Element",
                    "ice 2c5498 4c94d8 88ccf0 bcecfc eefcff",
                    "fire 9d2525 d83c10 fc8418 ffc440 fff4a0",
                    "poison 30481c 4c800c 88c018 bce840 f0ffa0",
                    "void 572f83 7232a6 9838c0 d060dc fcc0f0",
                    "holy 94703c d4ac60 f8dc94 fff0c0 fffbe8",
                    "bone 5c4c40 94846c c4b898 e4dcc0 faf6e4"),
            family(
                    "Wood",
                    "oak 59391d 7c5428 a07038 c09458 e0bc84",
                    "birch 68543c 9c8460 c8b488 e0d4ac f4ecd0",
                    "redwood 6c3420 884024 a85834 c87c50 e8ac7c",
                    "walnut 543a2a 684830 805c3c a07c54 ccac84",
                    "ebony 423c40 504848 605858 7c7478 b4acb4",
                    "driftwood 484038 6c645c 948c7c b0ac9c d0ccbc"),
            family(
                    "Stone",
                    "granite 404044 646468 88888c a8a8a8 ccccc8",
                    "sandstone 6c4c30 9c784c c4a070 dcc090 f4e0b8",
                    "basalt 3c3e48 484c5c 585c70 787c90 acb0c0",
                    "marble 74707c a8a4ac d0cccc e8e4e0 faf8f4",
                    "slate 344050 485c70 647c8c 88a0ac b4c8d0",
                    "moss 344430 506444 74885c 98ac78 c0d09c"),
            family(
                    "Land",
                    "foliage 1c4c3c 2c7438 54a03c 8cc850 cce884",
                    "autumn 743028 a44c24 cc7c30 e4a444 f4d47c",
                    "snow 7888bc acc0e4 d8e6f6 eaf2fc f8fbff",
                    "sand 946c4c c49c64 e4c484 f0d8a0 fcf0c8",
                    "water 204484 2868b4 3890d4 68bce8 c4ecf8",
                    "stone 44444c 686870 8c8c90 acaca8 d4d0c4"),
            family(
                    "Cloth",
                    "crimson 882844 af2b3f cc3c40 e87064 f8a890",
                    "ochre 60381c 98641c c89830 e4bc54 f4dc90",
                    "forest 204830 306438 488444 70a458 a4c880",
                    "teal 184850 1c706c 2c9890 5cb8a8 9cdcc8",
                    "navy 303c7c 384c9c 4864b8 7090d4 a4c0e8",
                    "violet 583078 70409c 8c54b4 ac7ccc d4b0e4",
                    "linen 6c5c48 a4947c d0c4a8 e8dcc4 faf4e4",
                    "charcoal 3e3e46 4c4c54 5c5c64 787880 a8a8b0"),
            family(
                    "Skin",
                    "pale 84504c c48880 ecbca8 f8d8c4 fff0e0",
                    "fair 743c2c b86c50 e0a078 f4c098 fcdcb8",
                    "olive 583c24 8c6840 b89460 d0b080 e4cc9c",
                    "tan 69351d 985430 c0804c d89c64 e8b880",
                    "brown 5f3723 7c482c 9c6038 b88050 d4a478",
                    "deep 543a2a 644430 7c543c 9c7050 caa282",
                    "orcish 2c4824 447030 689844 8cb460 b8d484",
                    "ashen 40405c 606084 888cac acb0cc d0d4e4"),
            family(
                    "Hair",
                    "blonde 74481c b47c30 e4b454 f8d880 fff4b0",
                    "ginger 7c3018 b04414 dc6820 f09040 fcc078",
                    "auburn 6e3226 853929 a04c30 c06c44 e4a070",
                    "brunette 563a26 68482c 805838 a07850 cca47c",
                    "raven 393d55 404868 4c587c 68789c a0b0d0",
                    "grey 404044 68686c 949498 b8b8b8 dcdcdc",
                    "white 78748c acacc0 d8d8e4 ececf4 fafafe",
                    "pink 792961 b84488 e878b0 f8a4cc ffd0e4"));

    public static final Material GOLD = named("gold").orElseThrow();

    public static Optional<Material> named(String name) {
        return FAMILIES.stream()
                .flatMap(family -> family.materials.stream())
                .filter(material -> material.name.equals(name))
                .findFirst();
    }

    /** A material of one colour, shaded as an artist would, and named by its hex digits. */
    public static Material around(Rgb color) {
        return new Material(color.hex().replace("#", ""), HueShift.shades(color));
    }

    /** The colours, evenly over positions 0 to 255. */
    public Tint.Ramp ramp() {
        return Ramps.spread(colors, 0, 255);
    }

    private static Family family(String name, String... materials) {
        return new Family(name, Stream.of(materials).map(Material::of).toList());
    }

    private static Material of(String nameAndColors) {
        List<String> words = List.of(nameAndColors.split(" ", -1));
        return new Material(words.get(0), words.stream().skip(1).map(Rgb::parse).toList());
    }
}
