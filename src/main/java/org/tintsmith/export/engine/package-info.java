/** What an engine can offer. Each sub-package holds all that one engine needs. */
@NullMarked
package org.tintsmith.export.engine;

import org.jspecify.annotations.NullMarked;
