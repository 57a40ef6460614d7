/**
 * Finds a point of one frame again on other frames, by comparing their pixels. {@link Follower} is the entry
 * point. The search runs on <em>cells</em>, which are blocks of texels, and is then refined to single texels.
 *
 * <ol>
 *   <li>Frames are compared by the 3x3 patterns of colour that they share. A pattern that many frames have counts most,
 *       so a face tells a front from a back. Neighbours in a row count as more alike.
 *   <li>A patch is cut around the point. It grows until it holds enough edges to be known again: from about an eighth
 *       of the art's size in radius for a hand, to a quarter for a plain forehead.
 *   <li>The patch is sought within a third of the art's size of where the body's own move would take it. A nearer place
 *       is preferred, and a point that is on the art stays on the art.
 *   <li>The point spreads. Each frame is searched with the patches of the two placed frames most like it. The easiest
 *       frame is settled first, and its own patch is then sought in its neighbours and in the three frames most like
 *       it. A frame takes the place on which these searches agree most. The placed frame's patch stays in every
 *       comparison, so a chain does not drift.
 *   <li>The texel is fixed. If the widest patch is nearly unchanged close by, the art there has moved as one piece, and
 *       that place wins. Art over 64 texels is searched at a smaller size first.
 *   <li>The mirrored direction starts from a placed frame's mirror image, where the sheet has a frame of that outline
 *       which is unlike every placed frame. There the point's {@code mirror} is reversed, and its angle {@code a}
 *       becomes {@code 180 − a}. A back counts as the mirror image of a front, which keeps the item in the same hand;
 *       but only mirrored colours make a frame sure.
 * </ol>
 */
@NullMarked
package org.tintsmith.detect.follow;

import org.jspecify.annotations.NullMarked;
