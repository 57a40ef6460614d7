/** The shape of a sprite: its sides, 3D form, handle and grip. Part of the offered Java API. */
@NullMarked
package org.tintsmith.shape;

import org.jspecify.annotations.NullMarked;
