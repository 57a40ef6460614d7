/** Packs tinted sprites onto pages, and describes the pages in each engine's format. */
@NullMarked
package org.tintsmith.export.atlas;

import org.jspecify.annotations.NullMarked;
