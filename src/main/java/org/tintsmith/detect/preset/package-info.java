/**
 * Learns presets from recoloured copies: of one sprite ({@link PresetLearner}), or of a whole folder
 * ({@link Harvest}). A <em>base</em> is an original, a <em>variant</em> is a recoloured copy of it, and together
 * they are a <em>family</em>.
 *
 * <p>Lining up. Pictures whose size or outline differs are shifted to where their edges agree best, and a copy enlarged
 * by a whole factor is shrunk. They count as one drawing if 70% of their opaque texels overlap, and the base's colours
 * explain 60% of the variance of the copy's. The same outline is enough by itself, and two opaque pictures of one size
 * need 30%.
 *
 * <p>Each colour goes to the target that is closest to all that its texels became, and to the darker of two equals. A
 * colour that turns up again elsewhere, as a moved face does, stays as it is. One is left out if its texels agree on
 * nothing, or if it vanishes into its ground while something new is drawn there.
 *
 * <p>Accents. Changed colours of like hue and strength are kin. Kin that cover under a quarter of what the largest kin
 * cover are accents if they are grey, or if they form lines and not patches and lack the hue of a larger kin. So the
 * few greys in a red dragon's wing do not turn all armour green, while its pale highlights still belong to the red.
 *
 * <p>A plain op is the answer if it is within one level of the copies, apart from what was redrawn: the first of
 * multiply, mix, add, screen and ramp. An op that fits only the changed colours is not, nor one that rests on a single
 * coloured shade among others, since it would spoil the rest of the set.
 *
 * <p>A harvest compares pictures by 64-bit sums over each colour's texels, so at most four are in memory at once. Of
 * files that could be the base, the one named or coloured like the other bases wins. A recolouring that merges two
 * colours works one way only, so the finer picture is the base.
 */
@NullMarked
package org.tintsmith.detect.preset;

import org.jspecify.annotations.NullMarked;
