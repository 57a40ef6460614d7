/** Internal. Sheets, their sprites, and the ways to slice them. */
@NullMarked
package org.tintsmith.sheet;

import org.jspecify.annotations.NullMarked;
