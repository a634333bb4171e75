package org.partitionlab.rehearsal.internal.upgrade;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.ReleaseNode;
import org.partitionlab.support.internal.Reply;

/** A node that keeps its port and its files from one release to the next. */
final class MixedNode {
    static final String PATIENCE = "initial.broker.registration.timeout.ms";

    private final Node id;
    private final Duration limit;
    private final Map<String, String> lab;
    private final Map<String, String> wiring;
    private final Map<String, String> own;
    private volatile Set<String> errors = Set.of();
    private volatile @Nullable ReleaseNode running;
    private volatile @Nullable ReleaseApi release;

    /**
     * The user's {@code own} settings win over the {@code lab}'s, and the {@code wiring} over both. The {@code limit}
     * is for each start and each stop.
     */
    MixedNode(Node id, Duration limit, Map<String, String> lab, Map<String, String> own, Map<String, String> wiring) {
        this.id = id;
        this.limit = limit;
        this.lab = lab;
        this.own = own;
        this.wiring = new HashMap<>(wiring);
    }

    Node id() {
        return id;
    }

    /** The user's settings. The map is live, and the brokers share one. */
    Map<String, String> own() {
        return own;
    }

    /** Shortens the minute for which a broker that cannot join keeps trying. */
    void giveUpAfter(Duration patience) {
        wiring.put(PATIENCE, Long.toString(patience.toMillis()));
    }

    /** The release that it was last started on. */
    ReleaseApi release() {
        return requireNonNull(release);
    }

    ReleaseNode process() {
        return requireNonNull(running);
    }

    void begin(ReleaseApi next, String clusterId, List<String> formatOptions) {
        Map<String, String> settings = new HashMap<>();
        Stream.of(lab, own, wiring).forEach(settings::putAll);
        errors = new CopyOnWriteArraySet<>();
        release = next;
        running = KafkaWords.collecting(errors, () -> next.start(id.toString(), settings, clusterId, formatOptions));
    }

    /** Returns Kafka's words if it does not start. It is then stopped. */
    Optional<String> awaitStart() throws InterruptedException {
        Optional<String> failure = failureOf(process().started());
        if (failure.isEmpty()) {
            errors.clear();
            return failure;
        }
        failureOf(beginStop(false));
        running = null;
        return failure;
    }

    /** Kafka's words, if it has halted the node since it started. */
    Optional<String> halt() {
        ReleaseNode node = running;
        return node != null && node.halted() ? Optional.of(String.join("\n", errors)) : Optional.empty();
    }

    /**
     * Returns once it has stopped.
     *
     * @throws CannotGoOn if it hangs or fails, since it may then hold on to its port and its files
     */
    void stop() throws InterruptedException {
        boolean halted = halt().isPresent();
        Optional<String> failure = failureOf(beginStop(true));
        if (failure.isPresent() && !halted) {
            throw new CannotGoOn(new Event.NoStop(id, release().version()), failure.get());
        }
        running = null;
    }

    CompletableFuture<?> beginStop(boolean controlled) {
        ReleaseNode node = running;
        return node == null ? CompletableFuture.completedFuture(true) : node.stop(controlled);
    }

    private Optional<String> failureOf(Future<?> work) throws InterruptedException {
        Reply<?> reply = Reply.within(limit, work);
        Optional<String> failure = reply instanceof Reply.Late<?>
                ? Optional.of("(nothing, for " + limit.toSeconds() + " s)")
                : reply.problem().map(KafkaWords::of);
        return failure.map(words -> errors.isEmpty() ? words : String.join("\n", errors));
    }
}
