/** Internal. Projects, preset files and palettes. */
@NullMarked
package org.tintsmith.format.document;

import org.jspecify.annotations.NullMarked;
