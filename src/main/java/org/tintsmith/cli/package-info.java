/** The command line. Its commands, flags and output are public; these classes are not. */
@NullMarked
package org.tintsmith.cli;

import org.jspecify.annotations.NullMarked;
