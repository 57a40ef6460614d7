/**
 * Takes materials from a finished picture, and guesses which one of some other art should become which of them.
 *
 * <ol>
 *   <li>A picture is sampled down to 512 texels a side, and a plain ground around its subject is cleared.
 *   <li>Its materials are found as a click finds them. An outline in a material's own hue counts as its shadow. A few
 *       colours that are more vivid than the rest, no lighter, and of another hue are a gem, and are set apart.
 *   <li>{@code match} gives each shade of the source mostly the lightness of its rank among the reference's shades, and
 *       the reference's colour at that lightness. One ramp serves the whole source, as an artist's swap of palettes
 *       does.
 * </ol>
 */
@NullMarked
package org.tintsmith.detect.reference;

import org.jspecify.annotations.NullMarked;
