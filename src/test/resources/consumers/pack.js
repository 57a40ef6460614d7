// Resolves each line of give.txt in this folder through deepslate, and prints the item's id, texture and width in a slot.
const fs = require("fs");
const { BlockModel, ItemModel, ItemRenderer, ItemStack } = require("deepslate");

console.warn = (message) => {
    throw new Error(message);
};
const file = (id, kind, ending) => `assets/${id.namespace}/${kind}/${id.path}${ending}`;
const json = (id, kind) => JSON.parse(fs.readFileSync(file(id, kind, ".json"), "utf8"));
const textures = new Set();
const resources = {
    getItemModel: (id) => ItemModel.fromJson(json(id, "items").model),
    getBlockModel(id) {
        const isVanilla = id.toString() === "minecraft:item/handheld";
        const model = BlockModel.fromJson(isVanilla ? { parent: "builtin/generated" } : json(id, "models"));
        model.flatten(resources);
        return model;
    },
    getTextureUV(id) {
        fs.accessSync(file(id, "textures", ".png"));
        textures.add(id.toString());
        return [0, 0, 1, 1];
    },
    getItemComponents: () => new Map(),
};

for (const line of fs.readFileSync("give.txt", "utf8").split("\n").filter((line) => line.startsWith("/"))) {
    const stack = ItemStack.fromString(line.replace("/give @p ", ""));
    textures.clear();
    const xs = ItemRenderer.getItemMesh(stack, resources, {}).quads.flatMap((quad) => quad.vertices().map((v) => v.pos.x));
    const id = stack.getComponent("item_model", resources).getAsString();
    console.log(id, [...textures].join(), Math.round(Math.max(...xs) - Math.min(...xs)));
}
