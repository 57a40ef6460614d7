/** Internal. Image files, read with their stored values. */
@NullMarked
package org.tintsmith.format.image;

import org.jspecify.annotations.NullMarked;
