/** Exporters that write each sprite's 3D form. */
@NullMarked
package org.tintsmith.export.mesh;

import org.jspecify.annotations.NullMarked;
