/** Exporters that carry presets into an engine, as shaders or source code. */
@NullMarked
package org.tintsmith.export.engine;

import org.jspecify.annotations.NullMarked;
