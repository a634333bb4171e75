package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.clients.admin.PartitionReassignment;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.AuthorizationException;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.Causes;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Reply;
import org.partitionlab.support.internal.Secrets;
import org.partitionlab.support.internal.UserText;

/** An Admin client whose every request ends in time, and whose every failure is one message with no secret in it. */
public final class Connection implements AutoCloseable {
    private static final int USUAL_LIMIT_MS = 60_000;
    private static final int SHORT_LIMIT_MS = 10_000;

    /** The client fails a request at its own limit. This is for a client whose thread has died. */
    private static final int MARGIN_MS = 5_000;

    private final String address;
    private final Map<String, String> given = new HashMap<>();
    private final Admin admin;
    private final String clusterId;
    private final int limitMs;
    private final int shortLimitMs;
    private final Consumer<Request> beforeRequest;
    private final OwnSettings ownSettings = new OwnSettings(this);

    /** The replies to a request that Kafka answers for each topic, partition or broker by itself. */
    record Replies<K, T>(Map<K, T> values, Map<K, Throwable> errors) {}

    /** The file holds client settings, as for {@code --command-config} in Kafka's tools. */
    public Connection(String bootstrapServer, @Nullable Path commandConfig) {
        this(bootstrapServer, commandConfig, request -> {});
    }

    /** The listener hears of each request before it is sent. */
    public Connection(String bootstrapServer, @Nullable Path commandConfig, Consumer<Request> beforeRequest) {
        this.beforeRequest = beforeRequest;
        address = bootstrapServer.replaceAll("[^,/]*@", "");
        Properties settings = new Properties();
        try {
            settings.load(new StringReader(commandConfig == null ? "" : UserText.read(commandConfig)));
        } catch (IOException | IllegalArgumentException e) {
            throw new LabException(commandConfig + " is not a properties file.");
        }
        settings.stringPropertyNames().forEach(key -> given.put(key, settings.getProperty(key)));
        settings.put(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG, address);
        admin = attempt(Request.CONNECT, () -> Admin.create(settings));
        String ownLimit = settings.getProperty(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG);
        limitMs = ownLimit == null ? USUAL_LIMIT_MS : Integer.parseInt(ownLimit.strip());
        shortLimitMs = ownLimit == null ? SHORT_LIMIT_MS : limitMs;
        try {
            clusterId = ask(
                    Request.CONNECT,
                    client -> client.describeCluster(new DescribeClusterOptions().timeoutMs(shortLimitMs))
                            .clusterId());
        } catch (LabException e) {
            admin.close(Duration.ZERO);
            throw e;
        }
    }

    String clusterId() {
        return clusterId;
    }

    /** The cluster's id and address, for a person who is about to change it. */
    public String name() {
        return "cluster " + clusterId + " at " + address;
    }

    /** For a request that only one broker can answer, which may have died a moment ago. */
    int shortLimitMs() {
        return shortLimitMs;
    }

    OwnSettings settings() {
        return ownSettings;
    }

    <T> T ask(Request request, Function<Admin, KafkaFuture<T>> call) {
        beforeRequest.accept(request);
        return attempt(request, () -> call.apply(admin).get((long) limitMs + MARGIN_MS, TimeUnit.MILLISECONDS));
    }

    /** One failure does not cost the other replies. */
    <K, T> Replies<K, T> askEach(Request request, Function<Admin, Map<K, KafkaFuture<T>>> call) {
        beforeRequest.accept(request);
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos((long) limitMs + MARGIN_MS);
        return attempt(request, () -> {
            Replies<K, T> replies = new Replies<>(new HashMap<>(), new HashMap<>());
            for (Map.Entry<K, KafkaFuture<T>> reply : call.apply(admin).entrySet()) {
                Reply<T> got = Reply.within(Duration.ofNanos(deadline - System.nanoTime()), reply.getValue());
                if (got instanceof Reply.Failed<T> failed) {
                    replies.errors().put(reply.getKey(), failed.cause());
                } else if (got instanceof Reply.Late<T> late) {
                    throw late.cause();
                } else if (got instanceof Reply.Value<T> done) {
                    replies.values().put(reply.getKey(), done.value());
                }
            }
            return replies;
        });
    }

    Map<TopicPartition, PartitionReassignment> reassignments() {
        return ask(
                Request.LIST_MOVES,
                client -> client.listPartitionReassignments().reassignments());
    }

    Collection<Node> runningBrokers() {
        return ask(Request.LIST_BROKERS, client -> client.describeCluster().nodes());
    }

    /** Starts moves, or cancels those that have no target. Returns the errors. */
    Map<TopicPartition, Throwable> reassign(Map<TopicPartition, Optional<NewPartitionReassignment>> targets) {
        return askEach(
                        Request.REASSIGN,
                        client -> client.alterPartitionReassignments(targets).values())
                .errors();
    }

    LabException failure(Request request, Throwable problem) {
        return new LabException("Could not " + request.what() + " (" + address + "): " + causeOf(request, problem));
    }

    private <T> T attempt(Request request, Callable<T> work) {
        try {
            return work.call();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new LabException("Could not " + request.what() + ": interrupted.");
        } catch (Exception e) {
            throw failure(request, e);
        }
    }

    /** A whole sentence or two. */
    String causeOf(Request request, Throwable problem) {
        List<Throwable> chain = Causes.of(problem);
        if (chain.stream()
                .anyMatch(cause -> cause instanceof org.apache.kafka.common.errors.TimeoutException
                        || cause instanceof TimeoutException)) {
            return "no answer in time."
                    + (request == Request.CONNECT
                            ? " Check the address, and give --command-config if the cluster needs TLS or a login."
                            : "");
        }
        Throwable root = chain.get(chain.size() - 1);
        if (root instanceof AuthorizationException) {
            return "not authorised. The login needs " + request.acl() + ".";
        }
        String said = root.getMessage() == null || root instanceof IOException
                ? root.getClass().getSimpleName() + ": " + root.getMessage()
                : root.getMessage();
        return Secrets.hiddenIn(said.endsWith(".") ? said : said + ".", given);
    }

    @Override
    public void close() {
        admin.close(Duration.ofMillis(100));
    }
}
