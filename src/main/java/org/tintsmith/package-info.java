/** Internal. The launcher. */
@NullMarked
package org.tintsmith;

import org.jspecify.annotations.NullMarked;
