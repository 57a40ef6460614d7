/**
 * Finds where an item is held and which way it points ({@link FoundGrip}), why a grip may be wrong
 * ({@link GripDoubts}), and whether a sheet holds items at all ({@link SheetContents}). An item's axis runs from
 * its <em>butt</em>, the held end, to its <em>tip</em>. The <em>haft</em> is its handle or shaft.
 *
 * <ol>
 *   <li>Take a small copy. Enlarged pixel art goes back to its own texels, and other art to at most 64 a side.
 *   <li>Find the body. A translucent area is a shadow if it is dark, and a glow if it is faint or wraps the item. Glass
 *       and smoothed edges stay. Opaque black is a shadow only if it fades out, or is a flat patch along one side of
 *       the item.
 *   <li>Peel the outline, which says nothing of what the item is made of. It still belongs to the body.
 *   <li>Is it a bow? A bow has two like limbs that arch to one side. It is held in the middle of its belly. Its angle
 *       runs along the limbs with the belly on the clockwise side, so that the string faces the arm in the Held view.
 *   <li>Find the axis: the line that covers most of the item, has least beside it, and most nearly mirrors it.
 *   <li>Is it a long gun? That has a straight back, a stock, a barrel, and something that hangs below them. It is held
 *       there, a third of the way along. Pistols and plain muskets go by the features below.
 *   <li>The held end is chosen by the features of {@code HandleFeature}. In a near tie the lower end wins. Nothing else
 *       depends on which way the item is drawn.
 *   <li>Place the hand a sixth of the way along, or behind the guard if that is nearer. A staff with like ends is held
 *       in the middle.
 * </ol>
 *
 * <p>A grip is doubted when the features of shape alone choose its end, since shape takes a barrel for a handle; when
 * the other end wins without the strongest feature, or with both ends moved by 8% of the length; and when it is a bow
 * only under the usual limits, and not under limits a third stricter. Those limits were chosen from a grid, with a
 * wrong sure grip costing as much as ten right ones gain.
 *
 * <p>{@code TuningSearch}, in the tests, fits the five weights and four other constants of {@code Tuning}. The shipped
 * weights are rounded from a fit to the five test sets, and to items from Crossfire, Angband, Pixel Dungeon and more of
 * Minetest.
 */
@NullMarked
package org.tintsmith.detect.grip;

import org.jspecify.annotations.NullMarked;
