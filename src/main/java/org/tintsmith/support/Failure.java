package org.tintsmith.support;

import static java.util.Objects.requireNonNullElse;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Locale;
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

    /** A failure to write a file, with advice that suits the cause. */
    public static Failure writing(Path file, IOException cause) {
        String reason = cause instanceof NoSuchFileException ? "its folder is gone" : reason(cause);
        return new Failure(file + ": cannot be written (" + reason + "). " + advice(cause), cause, true);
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
        if (cause instanceof NotDirectoryException inTheWay) {
            return inTheWay.getFile() + " is a file, not a folder";
        }
        if (cause.getCause() instanceof IOException inner && inner.toString().equals(cause.getMessage())) {
            return reason(inner);
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return requireNonNullElse(
                reason, cause instanceof EOFException ? "it is cut short" : "the system gave no reason");
    }

    /**
     * Java distinguishes some causes only by the operating system's message. An unknown message gets general advice.
     */
    private static String advice(IOException cause) {
        String reason = reason(cause).toLowerCase(Locale.ROOT);
        if (cause instanceof NoSuchFileException) {
            return "Check that the folder and its drive are still there, or choose another place.";
        }
        if (cause instanceof FileAlreadyExistsException
                || cause instanceof NotDirectoryException
                || reason.contains("not a directory")) {
            return "Move that file away, or choose another folder.";
        }
        if (reason.matches(".*(permission denied|not permitted|read-only|write protected).*")) {
            return "Allow writing there, or choose another place.";
        }
        if (reason.matches(".*(no space|not enough space|quota).*")) {
            return "Free some space or choose another place.";
        }
        if (reason.contains("another process")) {
            return "Close the program that has it open, and try again.";
        }
        return reason.contains("too long") ? "Choose a shorter name." : "Try again, or choose another place.";
    }
}
