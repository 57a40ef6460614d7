/** What all formats share: safe writes, text, JSON and XML. Internal. */
@NullMarked
package org.tintsmith.format.io;

import org.jspecify.annotations.NullMarked;
