/** Harvests a folder of recoloured copies, shows what it found, and adds that to the project. Internal. */
@NullMarked
package org.tintsmith.ui.feature.harvest;

import org.jspecify.annotations.NullMarked;
