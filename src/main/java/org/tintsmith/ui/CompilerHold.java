package org.tintsmith.ui;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Keeps HotSpot's optimising compiler off all but the pixel loops while the editor starts. It would otherwise spend a whole
 * core on class loading and styles, which are over before its code is ready. What it passes over keeps the quick compiler's
 * code. A jar can set no JVM option, so this uses the commands of {@code jcmd}. Where they fail, the start is only slower.
 */
public final class CompilerHold {
    private static final String DIRECTIVES = """
            [{"match": ["org/tintsmith/*.*", "ar/com/hjg/*.*", "com/sun/prism/*.*", "com/sun/pisces/*.*", "com/sun/javafx/image/*.*"],
              "c2": {"Exclude": false}},
             {"match": "*.*", "c2": {"Exclude": true}}]
            """;
    private static final int SECONDS_TO_FIRST_PICTURE = 2;

    private CompilerHold() {}

    /** Holds until a moment after {@code shown} completes. */
    public static void until(CompletableFuture<?> shown) {
        // The Linux app leaves the module out, since its class cache does the same job.
        if (ModuleLayer.boot().findModule("jdk.management").isEmpty()) {
            return;
        }
        Future<?> unused = CompletableFuture.runAsync(CompilerHold::hold)
                .runAfterBoth(shown, () -> {})
                .thenRunAsync(
                        () -> Jcmd.run("compilerDirectivesClear"),
                        CompletableFuture.delayedExecutor(SECONDS_TO_FIRST_PICTURE, TimeUnit.SECONDS));
    }

    private static void hold() {
        try {
            Path file = Files.createTempFile("tintsmith", ".json");
            try {
                Jcmd.run("compilerDirectivesAdd", "\"" + Files.writeString(file, DIRECTIVES) + "\"");
            } finally {
                Files.delete(file);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A class of its own, so that the rest loads where the module is missing. */
    private static final class Jcmd {
        static void run(String name, String... words) {
            try {
                ManagementFactory.getPlatformMBeanServer()
                        .invoke(
                                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                                name,
                                new Object[] {words},
                                new String[] {String[].class.getName()});
            } catch (JMException failure) {
                throw new IllegalStateException(failure);
            }
        }
    }
}
