/** Finds materials in art: the one under a click, a sheet's main ones, and a patch to fill. Internal. */
@NullMarked
package org.tintsmith.detect.part;

import org.jspecify.annotations.NullMarked;
