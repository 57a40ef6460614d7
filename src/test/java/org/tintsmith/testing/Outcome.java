package org.tintsmith.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.tintsmith.cli.Cli;

/** How a command ended. */
public record Outcome(int status, String out, String err) {
    /** Runs the command line in this process. Each argument is taken as its text. */
    public static Outcome ofTintsmith(Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Cli.run(
                texts(Stream.of(args)).toArray(String[]::new), files -> fail("the editor was opened"), out, err);
        return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs another program to its end. Its output passes through files in {@code folder}, where it runs. */
    public static Outcome ofProgram(Path folder, Object... command) throws IOException, InterruptedException {
        Path out = Files.createTempFile(folder, "out", ".log");
        Path err = Files.createTempFile(folder, "err", ".log");
        Process process = new ProcessBuilder(texts(Stream.of(command)))
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as("%s ended", command[0])
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    /** The command that runs a class of this project in a new JVM with a small heap. */
    public static List<String> java(Class<?> main, Object... args) {
        return texts(Stream.concat(
                Stream.of(
                        Path.of(System.getProperty("java.home"), "bin", "java"),
                        "-Xmx256m",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName()),
                Stream.of(args)));
    }

    /** Standard output, after making sure that the command succeeded. */
    public String succeeded() {
        assertThat(status).as("%s%s", out, err).isZero();
        return out;
    }

    /** Asserts the status, and that one line of error holds each of these texts. */
    public void failedWith(int expected, String... texts) {
        assertThat(status).as(err).isEqualTo(expected);
        assertThat(err.lines()).singleElement().asString().startsWith("error: ").contains(texts);
    }

    private static List<String> texts(Stream<?> args) {
        return args.map(Object::toString).toList();
    }
}
