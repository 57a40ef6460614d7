package org.tintsmith.recipe;

import java.util.List;
import java.util.stream.Stream;
import org.tintsmith.image.Rgb;

/** Ready-made ramps, from shadow to highlight. */
public record Material(String name, List<Rgb> colors) {
    /** Materials that stand in for each other. */
    public record Family(String name, List<Material> materials) {}

    public static final Material GOLD = of("gold 43230a b06f14 f2bf34 fff7c2");

    public static final List<Family> FAMILIES = List.of(
            new Family(
                    "Metal",
                    List.of(
                            of("copper 3a160c 8f3f1e d9824a ffd9b8"),
                            of("bronze 2c1c0c 74501e bc8c44 f4dca4"),
                            of("iron 1e2024 4d525a 8e959e dfe3e8"),
                            of("silver 343c50 8490a8 ccd6e6 ffffff"),
                            GOLD,
                            of("mithril 10283c 2c7494 74ccd8 e4fffa"),
                            of("adamant 10241a 2c5c40 62a074 ccecc4"),
                            of("obsidian 07050c 1c1630 3c3060 9484c8"))),
            family(
                    "Gem",
                    "ruby 38081c a0143c f0485e ffd8d2",
                    "topaz 4c1c04 c85c0c ffac38 fff0c0",
                    "emerald 0a2c1e 14824a 42d67c d8ffdc",
                    "jade 14342c 34806c 7cc8a4 e4fcec",
                    "sapphire 101c4e 2350c0 52a2f8 dcf4ff",
                    "amethyst 24103e 6630ac b070f0 f6e2ff",
                    "rose 480c34 b4347c f884b8 ffe4f0",
                    "diamond 485878 98b4d4 dcf0fc ffffff"),
            family(
                    "Element",
                    "ice 1c3c78 4494d4 a4e4f8 ffffff",
                    "fire 4c0808 cc2c0c fc9418 fff490",
                    "poison 1c2408 4c7c0c a4d420 f0ff9c",
                    "void 0c0418 38105c 9028a8 fc84e4",
                    "holy 7c5c30 dcb868 fff0b4 ffffff",
                    "bone 40342c 908068 d4c8a8 fcf8e8"),
            family(
                    "Wood",
                    "oak 2c180c 64401c a07038 d4ac6c",
                    "birch 4c3c28 98805c d0bc90 f4ecd0",
                    "redwood 28100c 642818 a04c2c d48858",
                    "walnut 180e0a 402818 6c4830 a07854",
                    "ebony 0a0808 201a1c 3c3438 68606c",
                    "driftwood 2c2824 5c544c 948c7c c8c4b4"),
            family(
                    "Stone",
                    "granite 242428 54545c 8c8c90 c4c4c0",
                    "sandstone 4c3420 98744c ccac78 f0dcb0",
                    "basalt 101014 282a34 484c5c 7c8090",
                    "marble 605c68 a8a4ac dcd8d8 fcfcf8",
                    "slate 182028 384858 647c8c a4b8c0",
                    "moss 1c2418 44543c 7c8c64 b8c498"),
            family(
                    "Cloth",
                    "crimson 2c0814 701428 b42c38 e47064",
                    "ochre 402408 8c5c14 d0a030 f4dc80",
                    "forest 0c2014 204c2c 448040 90b868",
                    "teal 08242c 145860 2c9890 88d4bc",
                    "navy 0c1030 1c2c68 3858a4 80a0d8",
                    "violet 1c0c2c 482068 7c44a0 b888cc",
                    "linen 544838 a09078 d8ccb0 faf4e4",
                    "charcoal 0c0c10 24242c 44444c 787880"),
            family(
                    "Skin",
                    "pale 60343c c48880 f0c4b0 fff0e0",
                    "fair 542820 b86c50 e8a880 fcdcb8",
                    "olive 3c2818 8c6840 c09c68 e4cc9c",
                    "tan 401c10 90502c c8844c e8b880",
                    "brown 28120c 643420 9c5c34 c48c5c",
                    "deep 140a0c 3c2018 643c28 946444",
                    "orcish 142410 386428 6c9c44 b0cc7c",
                    "ashen 201c30 545478 9094b4 d0d4e4"),
            family(
                    "Hair",
                    "blonde 583010 b47c30 ecc060 fff4b0",
                    "ginger 401008 983010 dc6820 fcb060",
                    "auburn 240a0a 5c1c14 943824 c46c44",
                    "brunette 180c08 402414 70482c a87c50",
                    "raven 06060c 14182c 2c3450 586c94",
                    "grey 28282c 5c5c64 9c9ca0 d8d8d8",
                    "white 686478 b0acc0 e4e4ec ffffff",
                    "pink 501440 b43c88 f080b8 ffd0e4"));

    private static Family family(String name, String... materials) {
        return new Family(name, Stream.of(materials).map(Material::of).toList());
    }

    private static Material of(String nameAndColors) {
        List<String> words = List.of(nameAndColors.split(" ", -1));
        return new Material(words.get(0), words.stream().skip(1).map(Rgb::parse).toList());
    }
}
