/**
 * Finds materials in art: the one under a click ({@link MaterialPick}), a sheet's main ones ({@link PartFinder}),
 * and a patch to fill ({@link FloodFill}). Colours that shade into each other form a <em>ramp</em>, and similar
 * ramps form a <em>material</em>. <em>Ink</em> is outline or shadow, and belongs to no material.
 *
 * <ol>
 *   <li>Ink is set aside: near-black, dark translucent shadows, and dark colours that mostly border the clear. Each
 *       sprite is judged by itself too, so a set may mix styles, and the clicked sprite's outline is always left out.
 *       Where most of the rim is of other colours, or lighter than luma 90, the art has no outline. A click on ink
 *       takes just that ink.
 *   <li>Colours are joined into ramps. Two join when they are close in colour and share a long border, as the shades of
 *       one surface do. A ramp may shift in hue and wash out towards the highlight. A guard and a haft meet in too few
 *       texels to join.
 *   <li>Ramps that look alike are one material, whichever sprites they are on. Greys and dull blues are all metal. A
 *       coloured material never takes pure white or grey, which keeps eyes out of skin.
 *   <li>The material becomes a few ranges. Metal gets one for its greys and one for its blues. A coloured material gets
 *       up to three, from dark to light. A handful of colours inside them that belong elsewhere go into {@code except}.
 *   <li>Specks join the metal, in its {@code colors}: deep blues and reds that are scattered along it, and thin, dull
 *       reflections inside it. A bright gem, an inlay and an unbroken outline stay out.
 * </ol>
 */
@NullMarked
package org.tintsmith.detect.part;

import org.jspecify.annotations.NullMarked;
