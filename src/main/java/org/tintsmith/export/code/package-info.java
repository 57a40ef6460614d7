/** What the targets that write presets as code share: identifiers, shader text and verdicts. */
@NullMarked
package org.tintsmith.export.code;

import org.jspecify.annotations.NullMarked;
