/**
 * The edits of a project, as pure functions, with the rules for names. An edit that cannot be made throws a
 * {@link org.tintsmith.support.Failure}, and an edit of something that is gone changes nothing.
 */
@NullMarked
package org.tintsmith.project.edit;

import org.jspecify.annotations.NullMarked;
