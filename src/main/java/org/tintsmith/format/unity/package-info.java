/** The YAML of Unity's .meta files and assets. */
@NullMarked
package org.tintsmith.format.unity;

import org.jspecify.annotations.NullMarked;
