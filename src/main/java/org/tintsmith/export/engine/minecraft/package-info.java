/** Resource packs for Minecraft Java. */
@NullMarked
package org.tintsmith.export.engine.minecraft;

import org.jspecify.annotations.NullMarked;
