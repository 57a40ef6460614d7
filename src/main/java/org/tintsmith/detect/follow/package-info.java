/** Finds a place of one frame again on other frames, by comparing their pixels. */
@NullMarked
package org.tintsmith.detect.follow;

import org.jspecify.annotations.NullMarked;
