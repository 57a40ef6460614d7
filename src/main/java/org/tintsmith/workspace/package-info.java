/** A project with its art loaded: the one place that reads and cuts a sheet, for the window and the command line. */
@NullMarked
package org.tintsmith.workspace;

import org.jspecify.annotations.NullMarked;
