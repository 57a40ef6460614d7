/**
 * The editor: a model, and a package for each feature, with its views beside its controllers. JavaFX is used nowhere
 * else. Internal.
 */
@NullMarked
package org.tintsmith.ui;

import org.jspecify.annotations.NullMarked;
