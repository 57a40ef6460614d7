/** What a build would change, variant by variant. The files on disk and the planned ones are read back alike. */
@NullMarked
package org.tintsmith.export.diff;

import org.jspecify.annotations.NullMarked;
