/** The one list of exporters. It stands apart, since it uses them all and they use their parent package. */
@NullMarked
package org.tintsmith.export.catalog;

import org.jspecify.annotations.NullMarked;
