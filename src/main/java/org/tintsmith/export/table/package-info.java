/** Tables of what is measured of each sprite, and the exporters of grips. */
@NullMarked
package org.tintsmith.export.table;

import org.jspecify.annotations.NullMarked;
