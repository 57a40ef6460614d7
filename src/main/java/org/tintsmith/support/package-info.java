/** What every layer above the API shares: failures, limits, progress and small helpers. Internal. */
@NullMarked
package org.tintsmith.support;

import org.jspecify.annotations.NullMarked;
