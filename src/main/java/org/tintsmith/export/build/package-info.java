/** Builds a project's outputs, and makes again only what has changed. Internal. */
@NullMarked
package org.tintsmith.export.build;

import org.jspecify.annotations.NullMarked;
