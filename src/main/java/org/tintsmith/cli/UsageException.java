package org.tintsmith.cli;

/** Flags that parse, but make no sense. The message has no closing full stop. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UsageException(String message) {
        super(message);
    }

    static int requireRange(String flag, int value, int max) {
        if (value < 0 || value > max) {
            throw new UsageException(flag + " is " + value + ", and must be from 0 to " + max);
        }
        return value;
    }
}
