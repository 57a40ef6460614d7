/** Projects, preset files and palettes. Internal. */
@NullMarked
package org.tintsmith.format.document;

import org.jspecify.annotations.NullMarked;
