/** What the next build would change: the count on the Build button, and the variants before and after. */
@NullMarked
package org.tintsmith.ui.feature.export.changes;

import org.jspecify.annotations.NullMarked;
