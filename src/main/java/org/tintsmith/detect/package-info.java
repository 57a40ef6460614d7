/**
 * Every guess that Tintsmith makes about art, with a package for each kind. A guesser reads pixels and changes
 * nothing.
 */
@NullMarked
package org.tintsmith.detect;

import org.jspecify.annotations.NullMarked;
