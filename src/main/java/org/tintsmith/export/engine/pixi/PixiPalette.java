package org.tintsmith.export.engine.pixi;

import org.tintsmith.export.palette.PaletteLookUp;

/** A JavaScript module that makes a Pixi filter, which suits every kind of sprite. */
final class PixiPalette {
    private PixiPalette() {}

    static String source(int parts) {
        return """
            // Makes filters for sprites that show an index picture. Written by Tintsmith, for Pixi 8 on WebGL 2.
            //
            //     const index = await loadIndex("hero_index.png");
            //     const sprite = new Sprite({ texture: index, filters: [paletteFilter({ hair: "raven", skin: "tan" })] });
            //
            // The filter reads what the sprite drew, so a tint or an alpha must come after it, as another filter.
            import { Assets, Filter, defaultFilterVert } from "pixi.js";

            const names = await Assets.load(new URL("palettes.json", import.meta.url).href);
            // Pixi premultiplies it as it loads, as a filter's result must be.
            const palettes = await Assets.load(new URL("palettes.png", import.meta.url).href);

            const fragment = `#version 300 es
            %s
            in highp vec2 vTextureCoord;
            uniform highp sampler2D uTexture;
            uniform highp sampler2D uPalettes;
            out vec4 finalColor;

            void main() {
                finalColor = tintsmith_palette(uTexture, uPalettes, vTextureCoord);
            }`;

            function place(list, name) {
              if (!list.includes(name)) throw new Error(`palettes.json has no ${name}`);
              return list.indexOf(name);
            }

            // An index picture must never be smoothed.
            export function loadIndex(src) {
              return Assets.load({ src, data: { scaleMode: "nearest" } });
            }

            // choice gives parts their rows, by name. All other texels take the row called rest.
            export function paletteFilter(choice = {}, rest = "original") {
              const rows = new Int32Array(names.parts.length + 1).fill(place(names.rows, rest));
              for (const [part, row] of Object.entries(choice)) rows[place(names.parts, part) + 1] = place(names.rows, row);
              return Filter.from({
                gl: { vertex: defaultFilterVert, fragment },
                resolution: "inherit",
                resources: {
                  uPalettes: palettes.source,
                  choice: { tintsmith_rows: { value: rows, type: "i32", size: rows.length } },
                },
              });
            }
            """.formatted(PaletteLookUp.glsl(parts));
    }
}
