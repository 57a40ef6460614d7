package org.tintsmith;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.tintsmith.cli.Cli;

/**
 * Runs some commands and then the editor, for a while, in one process. The installer records that run, since a class
 * cache can be made from only one. Each argument is a command, with single spaces between its words.
 */
public final class Rehearsal {
    private static final int EDITOR_SECONDS = 20;

    private Rehearsal() {}

    public static void main(String[] commands) {
        for (String command : commands) {
            int status = Main.run(command.split(" ", -1));
            if (status != Cli.DONE) {
                System.exit(status);
            }
        }
        CompletableFuture.delayedExecutor(EDITOR_SECONDS, TimeUnit.SECONDS).execute(() -> System.exit(Cli.DONE));
        System.exit(Main.run());
    }
}
