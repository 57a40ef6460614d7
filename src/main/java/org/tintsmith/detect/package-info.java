/** Every guess that Tintsmith makes about art. Each one says how sure it is. */
@NullMarked
package org.tintsmith.detect;

import org.jspecify.annotations.NullMarked;
