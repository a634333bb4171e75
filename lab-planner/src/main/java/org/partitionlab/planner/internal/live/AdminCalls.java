package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.ReplicaNotAvailableException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.Causes;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Reply;
import org.partitionlab.support.internal.Secrets;
import org.partitionlab.support.internal.UserText;

/** An Admin client whose every request ends in time, and whose every failure is one message with no secret in it. */
final class AdminCalls {
    private static final int USUAL_LIMIT_MS = 60_000;
    private static final int SHORT_LIMIT_MS = 10_000;

    /** The client fails a request at its own limit. This is for a client whose thread has died. */
    private static final int MARGIN_MS = 5_000;

    final String address;

    /** For a request that only one broker can answer, which may have died a moment ago. */
    final int shortLimitMs;

    private final Duration limit;
    private final Map<String, String> given;
    private final Admin admin;

    AdminCalls(String bootstrapServer, @Nullable Path commandConfig) {
        address = bootstrapServer.replaceAll("[^,/]*@", "");
        given = commandConfig == null ? Map.of() : settingsIn(commandConfig);
        Map<String, Object> settings = new HashMap<>(given);
        settings.put(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG, address);
        admin = attempt(Request.CONNECT, () -> Admin.create(settings));
        String ownLimit = given.get(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG);
        shortLimitMs = ownLimit == null ? SHORT_LIMIT_MS : Integer.parseInt(ownLimit.strip());
        limit = Duration.ofMillis(ownLimit == null ? USUAL_LIMIT_MS : shortLimitMs)
                .plusMillis(MARGIN_MS);
    }

    private static Map<String, String> settingsIn(Path file) {
        Properties read = new Properties();
        try {
            read.load(new StringReader(UserText.read(file)));
        } catch (IOException | IllegalArgumentException e) {
            throw new LabException(file + " is not a properties file.");
        }
        Map<String, String> settings = new TreeMap<>();
        read.stringPropertyNames().forEach(key -> settings.put(key, read.getProperty(key)));
        settings.forEach((key, value) -> {
            String advice = UserText.adviceOn(key + value);
            if (!advice.isEmpty()) {
                // A key that Kafka does not know may be a piece of a password, on a line of its own.
                String name = AdminClientConfig.configNames().contains(key) ? key : "a setting";
                throw new LabException(file + ": " + name + " cannot be read." + advice);
            }
        });
        return settings;
    }

    <T> T ask(Request request, Function<Admin, KafkaFuture<T>> call) {
        return attempt(request, () -> Reply.within(limit, call.apply(admin)))
                .orThrow(cause -> failure(request, cause).exception());
    }

    /** One failure does not cost the other replies. The last two functions translate each reply. */
    <J, S, K, T> Cluster.Replies<K, T> askEach(
            Request request,
            Function<Admin, Map<J, KafkaFuture<S>>> call,
            Function<J, K> key,
            BiFunction<K, S, T> value) {
        long start = System.nanoTime();
        Cluster.Replies<K, T> replies = new Cluster.Replies<>(new HashMap<>(), new HashMap<>());
        attempt(request, () -> call.apply(admin)).forEach((theirs, future) -> {
            K ours = key.apply(theirs);
            Reply<S> reply = attempt(request, () -> Reply.within(limit.minusNanos(System.nanoTime() - start), future));
            if (reply instanceof Reply.Failed<S> failed) {
                replies.errors().put(ours, failure(request, failed.cause()));
            } else {
                S answer = reply.orThrow(late -> failure(request, late).exception());
                replies.values().put(ours, value.apply(ours, answer));
            }
        });
        return replies;
    }

    private <T> T attempt(Request request, Callable<T> work) {
        try {
            return work.call();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new LabException("Could not " + request.what + ": interrupted.");
        } catch (Exception e) {
            throw failure(request, e).exception();
        }
    }

    Failure failure(Request request, Throwable problem) {
        Throwable root = Causes.root(problem);
        String said = root.getMessage() == null || root instanceof IOException ? Causes.words(root) : root.getMessage();
        return new Failure(
                request, address, kindOf(problem), Secrets.hiddenIn(said.endsWith(".") ? said : said + ".", given));
    }

    private static Failure.Kind kindOf(Throwable problem) {
        if (Causes.of(problem).stream()
                .anyMatch(cause -> cause instanceof org.apache.kafka.common.errors.TimeoutException
                        || cause instanceof TimeoutException)) {
            return Failure.Kind.TIMED_OUT;
        }
        if (Causes.root(problem) instanceof AuthorizationException) {
            return Failure.Kind.NOT_AUTHORISED;
        }
        if (problem instanceof ReplicaNotAvailableException) {
            return Failure.Kind.NO_REPLICA;
        }
        return problem instanceof UnknownTopicOrPartitionException ? Failure.Kind.DELETED : Failure.Kind.OTHER;
    }

    void close() {
        admin.close(Duration.ofMillis(100));
    }
}
