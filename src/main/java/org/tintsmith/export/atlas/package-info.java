/** Packs tinted sprites onto pages, for an engine's atlas format to describe. */
@NullMarked
package org.tintsmith.export.atlas;

import org.jspecify.annotations.NullMarked;
