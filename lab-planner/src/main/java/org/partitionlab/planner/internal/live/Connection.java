package org.partitionlab.planner.internal.live;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
import org.partitionlab.support.internal.UserText;

/** An Admin client whose every request ends in time, and whose every failure is one message with no secret in it. */
public final class Connection implements AutoCloseable {
    private static final int USUAL_LIMIT_MS = 60_000;
    private static final int SHORT_LIMIT_MS = 10_000;

    /** The client fails a request at its own limit. This is for a client whose thread has died. */
    private static final int MARGIN_MS = 5_000;

    private static final Pattern SECRET_KEY = Pattern.compile(".*(password|jaas|secret|token|keystore\\.key).*");
    private static final Pattern JAAS_WORDS = Pattern.compile("required|password|username|[\\w.]+LoginModule");

    private final String address;
    private final List<String> secrets;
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
        secrets = settings.stringPropertyNames().stream()
                .filter(key -> SECRET_KEY.matcher(key).matches())
                .map(settings::getProperty)
                .flatMap(value -> Stream.of(
                                Stream.of(value),
                                Stream.of(value.split("[\\s\"'=;]+", -1)),
                                Stream.of(value.split("[^\\w.$-]+", -1)))
                        .flatMap(parts -> parts))
                .filter(part -> !part.isEmpty() && !JAAS_WORDS.matcher(part).matches())
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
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
                try {
                    replies.values()
                            .put(
                                    reply.getKey(),
                                    reply.getValue().get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS));
                } catch (ExecutionException e) {
                    replies.errors().put(reply.getKey(), requireNonNull(e.getCause()));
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
        return withoutSecrets(said.endsWith(".") ? said : said + ".");
    }

    private String withoutSecrets(String message) {
        String safe = message;
        for (String secret : secrets) {
            safe = safe.replaceAll("(?<!\\p{Alnum})" + Pattern.quote(secret) + "(?!\\p{Alnum})", "[hidden]");
        }
        return safe;
    }

    @Override
    public void close() {
        admin.close(Duration.ofMillis(100));
    }
}
