package org.partitionlab.live.internal;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Layout;

/** Keeps the {@link Readings} fresh while somebody asks for them, and costs nothing when nobody does. */
final class FigureReader {
    private static final Duration FRESH = Duration.ofMillis(500);
    /** Readings are most of what an open page costs. While only offsets change, every second turn is left out. */
    private static final Duration FRESH_AT_REST = FRESH.multipliedBy(3).dividedBy(2);

    private static final Duration IDLE = Duration.ofSeconds(3);

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(LivePage::daemon);
    private volatile Taken latest = Taken.NONE;
    private volatile @Nullable Wish wish;
    private String connectedTo = "";
    private @Nullable Admin admin;
    private @Nullable Layout restingLayout;
    private Instant restingUntil = Instant.EPOCH;

    private record Wish(String cluster, String servers, Layout layout, Instant made) {}

    private record Taken(String cluster, Readings readings) {
        static final Taken NONE = new Taken("", Readings.NONE);
    }

    FigureReader() {
        var unused = thread.scheduleWithFixedDelay(this::refresh, 0, FRESH.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** For the next few seconds. {@code servers} are the cluster's running brokers. */
    void keepFresh(String cluster, String servers, Layout layout) {
        wish = new Wish(cluster, servers, layout, Instant.now());
    }

    /** Returns at once, with the last that were taken of this cluster. */
    Readings latest(String cluster) {
        Taken taken = latest;
        return taken.cluster().equals(cluster) ? taken.readings() : Readings.NONE;
    }

    void close() {
        wish = null;
        thread.execute(this::refresh);
        thread.shutdown();
    }

    private void refresh() {
        Wish last = wish;
        String servers = last == null || last.made().plus(IDLE).isBefore(Instant.now()) ? "" : last.servers();
        try {
            if (admin != null && !servers.equals(connectedTo)) {
                admin.close(Duration.ZERO);
                admin = null;
            }
            if (last == null || servers.isEmpty()) {
                latest = Taken.NONE;
                return;
            }
            if (admin != null
                    && last.layout().equals(restingLayout)
                    && Instant.now().isBefore(restingUntil)) {
                return;
            }
            if (admin == null) {
                connectedTo = servers;
                admin = Admin.create(Map.of(
                        "bootstrap.servers", servers, "request.timeout.ms", "1500", "default.api.timeout.ms", "1500"));
            }
            Readings read = Readings.take(admin, last.layout());
            latest = new Taken(last.cluster(), read);
            restingLayout = read.showMovement() ? null : last.layout();
            restingUntil = Instant.now().plus(FRESH_AT_REST);
        } catch (KafkaException e) {
            latest = Taken.NONE;
        }
    }
}
