/**
 * Finds where an item is held and which way it points ({@link FoundGrip}), why a grip may be wrong
 * ({@link GripDoubts}), and whether a sheet holds items at all ({@link SheetContents}). An item's axis runs from
 * its <em>butt</em>, the held end, to its <em>tip</em>. The <em>haft</em> is its handle or shaft.
 */
@NullMarked
package org.tintsmith.detect.grip;

import org.jspecify.annotations.NullMarked;
