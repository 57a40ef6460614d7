/** What every export shares: an {@link org.tintsmith.export.Exporter} plans files, and the builder checks and writes them. */
@NullMarked
package org.tintsmith.export;

import org.jspecify.annotations.NullMarked;
