/** Takes materials from a finished picture, and guesses which one of some other art should become which of them. */
@NullMarked
package org.tintsmith.detect.reference;

import org.jspecify.annotations.NullMarked;
