package org.tintsmith.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FailureTest {
    @Test
    void adviceFollowsTheCauseAndNamesNoClass() {
        Map<IOException, String> advice = Map.of(
                new IOException("No space left on device"), "Free some space",
                new AccessDeniedException("out"), "Allow writing there",
                new FileSystemException("out", null, "Read-only file system"), "Allow writing there",
                new NoSuchFileException("out"), "its folder is gone",
                new FileAlreadyExistsException("out"), "out is a file, not a folder). Move that file away",
                new FileSystemException("out", null, "Not a directory"), "Move that file away",
                new FileSystemException("out", null, "File name too long"), "shorter name",
                new IOException(new EOFException()), "Try again",
                new ClosedChannelException(), "Try again");
        advice.forEach((cause, expected) -> {
            String message = Failure.writing(Path.of("out/a.png"), cause).getMessage();
            assertThat(message).contains(expected).doesNotContain("Exception");
            assertThat(message.contains("space")).isEqualTo(expected.contains("space"));
        });
    }
}
