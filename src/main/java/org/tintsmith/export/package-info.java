/** Bakes, meshes, grip tables and engine presets: the jobs that the editor and the command line share. Internal. */
@NullMarked
package org.tintsmith.export;

import org.jspecify.annotations.NullMarked;
