/** Tints, and presets made of them. Part of the offered Java API. */
@NullMarked
package org.tintsmith.tint;

import org.jspecify.annotations.NullMarked;
