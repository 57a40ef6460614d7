/** Learns the preset that turns one sprite into a recoloured copy of it. Internal. */
@NullMarked
package org.tintsmith.match;

import org.jspecify.annotations.NullMarked;
