/**
 * Finds materials in art: the one under a click ({@link MaterialPick}), a sheet's main ones ({@link PartFinder}),
 * and a patch to fill ({@link FloodFill}). Colours that shade into each other form a <em>ramp</em>, and similar
 * ramps form a <em>material</em>. <em>Ink</em> is outline or shadow, and belongs to no material.
 */
@NullMarked
package org.tintsmith.detect.part;

import org.jspecify.annotations.NullMarked;
