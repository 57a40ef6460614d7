/**
 * Finds a point of one frame again on other frames, by comparing their pixels. {@link Follower} is the entry
 * point. The search runs on <em>cells</em>, which are blocks of texels, and is then refined to single texels.
 */
@NullMarked
package org.tintsmith.detect.follow;

import org.jspecify.annotations.NullMarked;
