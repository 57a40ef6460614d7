/** Reading and writing files, with a sub-package for each family. Internal. */
@NullMarked
package org.tintsmith.format;

import org.jspecify.annotations.NullMarked;
