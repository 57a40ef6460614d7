/** Exports for Godot 3 and 4. */
@NullMarked
package org.tintsmith.export.engine.godot;

import org.jspecify.annotations.NullMarked;
