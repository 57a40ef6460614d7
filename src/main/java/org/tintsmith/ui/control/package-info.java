/** Internal. Small controls and helpers that several panels use. */
@NullMarked
package org.tintsmith.ui.control;

import org.jspecify.annotations.NullMarked;
