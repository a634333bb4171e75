package org.partitionlab.support.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class WaitingTest {
    private final Polling polling = Polling.every(Duration.ofMillis(1));
    private final AtomicInteger looks = new AtomicInteger();

    @Test
    void pollingGivesTheFirstResultThatIsWanted() {
        assertThat(polling.until(looks::incrementAndGet, look -> look >= 3)).isEqualTo(3);
    }

    @Test
    void whenTheTimeIsUpPollingGivesTheLastResult() {
        assertThat(polling.atMost(Duration.ZERO).until(looks::incrementAndGet, look -> false))
                .isEqualTo(1);
        assertThat(polling.atMost(Duration.ZERO).until(() -> false)).isFalse();
        assertThat(polling.atMost(Duration.ZERO).until(() -> true)).isTrue();
    }

    @Test
    void aLookThatFailsEndsThePolling() {
        assertThatThrownBy(() -> polling.until(() -> {
                    throw new LabException("gone");
                }))
                .hasMessage("gone");
    }

    @Test
    void aReplyTellsSuccessFailureAndLatenessApart() throws InterruptedException {
        IOException cause = new IOException();
        CompletableFuture<String> open = new CompletableFuture<>();

        assertThat(Reply.of(CompletableFuture.completedFuture("a"))).isEqualTo(new Reply.Value<>("a"));
        assertThat(Reply.of(CompletableFuture.failedFuture(cause))).isEqualTo(new Reply.Failed<>(cause));
        assertThat(Reply.within(Duration.ZERO, open)).isInstanceOf(Reply.Late.class);
        open.cancel(false);
        assertThat(Reply.of(open).problem()).containsInstanceOf(CancellationException.class);
    }
}
