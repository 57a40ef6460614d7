package org.tintsmith.support;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A problem that the user can act on. Its message is one line, shown as it is, with no stack trace. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean namesFile;

    /** A failure whose file, if it has one, is added further up by {@link #in}. */
    public Failure(String message) {
        this(message, null, false);
    }

    public Failure(Path file, String message) {
        this(file + ": " + message, null, true);
    }

    private Failure(String message, @Nullable Throwable cause, boolean namesFile) {
        super(message.replaceAll("\\s*\\R\\s*", " "), cause);
        this.namesFile = namesFile;
    }

    public static Failure reading(Path file, IOException cause) {
        String message = cause instanceof NoSuchFileException
                ? "there is no such file. Check the name and the folder."
                : "cannot be read (" + reason(cause) + ").";
        return new Failure(file + ": " + message, cause, true);
    }

    public static Failure writing(Path file, IOException cause) {
        String message = "cannot be written (" + reason(cause) + "). Free some space or choose another place.";
        return new Failure(file + ": " + message, cause, true);
    }

    /** Runs {@code work}, and puts {@code file} at the start of any failure that names no file yet. */
    public static <T> T in(Path file, Supplier<T> work) {
        try {
            return work.get();
        } catch (Failure failure) {
            throw failure.namesFile ? failure : new Failure(file + ": " + failure.getMessage(), failure, true);
        }
    }

    /** Runs {@code work}, and puts {@code subject}, such as a frame's name, at the start of any failure with no file. */
    public static <T> T about(String subject, Supplier<T> work) {
        try {
            return work.get();
        } catch (Failure failure) {
            throw failure.namesFile ? failure : new Failure(subject + ": " + failure.getMessage(), failure, false);
        }
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    private static String reason(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is a file, not a folder";
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return reason == null ? cause.getClass().getSimpleName() : reason;
    }
}
