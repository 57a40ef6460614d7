/** Finding where an item is held and which way it points, and following points through frames. Internal. */
@NullMarked
package org.tintsmith.detect.grip;

import org.jspecify.annotations.NullMarked;
