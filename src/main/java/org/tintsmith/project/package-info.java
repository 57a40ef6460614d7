/** The document: an immutable project that holds no pixels, its edits, and its undo history. Internal. */
@NullMarked
package org.tintsmith.project;

import org.jspecify.annotations.NullMarked;
