/** Sheets, their sprites, and the ways to slice them. Internal. */
@NullMarked
package org.tintsmith.sheet;

import org.jspecify.annotations.NullMarked;
