/** Aseprite's own files: parsed, and each frame flattened as Aseprite would export it. Internal. */
@NullMarked
package org.tintsmith.format.aseprite;

import org.jspecify.annotations.NullMarked;
