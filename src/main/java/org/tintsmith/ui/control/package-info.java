/** Small controls and helpers that several panels use. Internal. */
@NullMarked
package org.tintsmith.ui.control;

import org.jspecify.annotations.NullMarked;
