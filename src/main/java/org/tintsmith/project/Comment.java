package org.tintsmith.project;

import java.util.List;

/**
 * A comment that someone typed into a stored file. It is carried along so that saving keeps it.
 *
 * @param text with its slashes and stars
 * @param path leads from the file's outermost value to the value that the comment belongs to
 */
public record Comment(String text, List<Segment> path, Place place) {
    /** Where a comment stands, in relation to its value. */
    public enum Place {
        ABOVE,
        /** At the end of the value's first line. */
        BESIDE,
        /** Inside an object or a list, after all that it holds. */
        LAST_INSIDE,
        /** After the outermost value. */
        END_OF_FILE
    }

    /**
     * One member of an object, or one item of a list.
     *
     * @param label a member's key, or what tells an item from the others, such as its name
     * @param index its place among the {@code count} values of its object or list
     */
    public record Segment(String label, int index, int count) {}

    public Comment {
        path = List.copyOf(path);
    }

    /** Whether it belongs to the item of this name in one of the file's outermost lists, or to a value inside that. */
    public boolean isAbout(String list, String name) {
        return path.size() > 1
                && path.get(0).label.equals(list)
                && path.get(1).label.equals(name);
    }
}
