/**
 * The held view: a sprite's form and a fist, drawn with a z-buffer. Space is in texels, with x right, y down and z
 * toward the viewer. Internal.
 */
@NullMarked
package org.tintsmith.render.solid;

import org.jspecify.annotations.NullMarked;
