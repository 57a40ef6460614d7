/** Image files, read with their stored values. Internal. */
@NullMarked
package org.tintsmith.format.image;

import org.jspecify.annotations.NullMarked;
