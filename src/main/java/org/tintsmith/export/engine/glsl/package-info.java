/** Exports for plain OpenGL and WebGL. */
@NullMarked
package org.tintsmith.export.engine.glsl;

import org.jspecify.annotations.NullMarked;
