/** The palette export: index pictures, one picture of palettes, and the shaders that join them in a game. */
@NullMarked
package org.tintsmith.export.palette;

import org.jspecify.annotations.NullMarked;
