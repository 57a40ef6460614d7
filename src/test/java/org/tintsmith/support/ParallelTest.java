package org.tintsmith.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParallelTest {
    private static final List<Integer> NUMBERS = IntStream.range(0, 500).boxed().toList();

    @Test
    void resultsKeepTheOrderOfTheItems() {
        assertThat(Parallel.map(NUMBERS, number -> number, Progress.NONE)).isEqualTo(NUMBERS);
        assertThat(Parallel.map(List.of(), number -> number, Progress.NONE)).isEmpty();
    }

    @Test
    void theEarliestFailureIsThrownOnceEveryThreadHasStopped() {
        AtomicInteger running = new AtomicInteger();
        assertThatThrownBy(() -> Parallel.forEach(
                        NUMBERS,
                        (number, checkpoint) -> {
                            running.incrementAndGet();
                            LockSupport.parkNanos(10_000);
                            running.decrementAndGet();
                            if (number >= 100) {
                                throw new Failure("item " + number);
                            }
                        },
                        Progress.NONE))
                .hasMessage("item 100");
        assertThat(running).hasValue(0);
    }

    @Test
    void cancelledWorkStartsNoMoreItems() {
        AtomicInteger started = new AtomicInteger();
        Progress cancelled = (done, total) -> {
            throw new CancellationException();
        };
        assertThatThrownBy(() -> Parallel.map(NUMBERS, number -> started.incrementAndGet(), cancelled))
                .isInstanceOf(CancellationException.class);
        assertThat(started).hasValue(0);
    }

    @Test
    void longWorkLeavesTheCommonPoolToDrawing() {
        assertThat(Parallel.map(NUMBERS, number -> ForkJoinTask.inForkJoinPool(), Progress.NONE))
                .containsOnly(false);
    }
}
