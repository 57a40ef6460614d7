package org.tintsmith;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import org.tintsmith.cli.Cli;

/**
 * Runs some commands and then the editor, until it is idle, in one process. The installer records that run, since a class
 * cache can be made from only one. Each argument is a command, with single spaces between its words.
 */
public final class Rehearsal {
    private static final Duration SPELL = Duration.ofSeconds(4);
    private static final Duration IDLE_WORK = Duration.ofMillis(160);
    private static final int MAX_SPELLS = 30;

    private Rehearsal() {}

    public static void main(String[] commands) {
        for (String command : commands) {
            int status = Main.run(command.split(" ", -1));
            if (status != Cli.DONE) {
                System.exit(status);
            }
        }
        new Thread(Rehearsal::exitWhenIdle).start();
        System.exit(Main.run());
    }

    /** On a busy machine, no fixed time is sure to reach the first picture. */
    private static void exitWhenIdle() {
        for (int spell = 0; spell < MAX_SPELLS; spell++) {
            Duration before = processorTime();
            Uninterruptibles.sleepUninterruptibly(SPELL);
            if (processorTime().minus(before).compareTo(IDLE_WORK) < 0) {
                break;
            }
        }
        System.exit(Cli.DONE);
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
