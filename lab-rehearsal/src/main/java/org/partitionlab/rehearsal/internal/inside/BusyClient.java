package org.partitionlab.rehearsal.internal.inside;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.kafka.clients.producer.Producer;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.support.internal.Causes;
import org.partitionlab.support.internal.Daemons;

/** One client that repeats a step on a thread of its own. After an error it is made anew, as an application would. */
final class BusyClient<C extends AutoCloseable> {
    private static final int PAUSE_MS = 20;

    private final ScheduledExecutorService thread;
    private final Supplier<C> open;
    private final Consumer<C> step;
    private final AtomicReference<String> newError = new AtomicReference<>("");
    private volatile String lastError = "";
    private volatile boolean closed;
    private @Nullable C client;

    BusyClient(String name, Supplier<C> open, Consumer<C> step) {
        this.open = open;
        this.step = step;
        thread = Executors.newSingleThreadScheduledExecutor(Daemons.named(name));
    }

    void start() {
        var unused = thread.scheduleWithFixedDelay(this::oneStep, 0, PAUSE_MS, TimeUnit.MILLISECONDS);
    }

    /** Empty if there has been none. */
    String lastError() {
        return lastError;
    }

    /** The latest since the last call; empty if there has been none. */
    String takeError() {
        return newError.getAndSet("");
    }

    void stop() {
        closed = true;
        thread.shutdownNow();
        Daemons.start("lab-close-client", this::closeClient);
    }

    private synchronized void oneStep() {
        try {
            if (!closed) {
                client = client == null ? open.get() : client;
                step.accept(client);
            }
        } catch (RuntimeException e) {
            lastError = Causes.words(e);
            newError.set(lastError);
            closeClient();
        }
    }

    private synchronized void closeClient() {
        try {
            if (client instanceof Producer<?, ?> producer) {
                producer.close(Duration.ZERO);
            } else if (client != null) {
                client.close();
            }
        } catch (Exception e) {
            KafkaLog.note(e);
        }
        client = null;
    }
}
