package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.ConfigResource;
import org.jspecify.annotations.Nullable;
import org.partitionlab.input.internal.UserText;
import org.partitionlab.layout.Layout;
import org.partitionlab.support.internal.Causes;
import org.partitionlab.support.internal.LabException;

/** An Admin client whose every failure becomes one message, with no secret in it. */
public final class Connection implements AutoCloseable {
    private static final int FIRST_CONTACT_MS = 10_000;
    private static final Pattern SECRET_KEY = Pattern.compile(".*(password|jaas|secret|token|keystore\\.key).*");
    private static final Pattern JAAS_WORDS = Pattern.compile("required|password|username|[\\w.]+LoginModule");

    private final String address;
    private final List<String> secrets;
    private final Admin admin;
    private final String clusterId;

    /** The file holds client settings, as for {@code --command-config} in Kafka's tools. */
    public Connection(String bootstrapServer, @Nullable Path commandConfig) {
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
        admin = attempt("connect", () -> Admin.create(settings));
        var contact = new DescribeClusterOptions();
        try {
            boolean ownLimit = settings.containsKey(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG);
            clusterId = ask(
                    "connect",
                    client -> client.describeCluster(ownLimit ? contact : contact.timeoutMs(FIRST_CONTACT_MS))
                            .clusterId());
        } catch (LabException e) {
            admin.close(Duration.ZERO);
            throw e;
        }
    }

    String clusterId() {
        return clusterId;
    }

    /** Makes a call, and waits for it. {@code what} completes "Could not ...". */
    <T> T ask(String what, Function<Admin, KafkaFuture<T>> call) {
        return attempt(what, () -> call.apply(admin).get());
    }

    Layout layout() {
        return attempt("describe the topics", () -> Layout.read(admin));
    }

    Map<ConfigResource, Config> settingsOf(List<ConfigResource> resources) {
        return ask(
                "read the settings", client -> client.describeConfigs(resources).all());
    }

    private <T> T attempt(String what, Callable<T> work) {
        try {
            return work.call();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new LabException("Could not " + what + ": interrupted.");
        } catch (Exception e) {
            throw new LabException("Could not " + what + " (" + address + "): " + withoutSecrets(causeOf(e)));
        }
    }

    private static String causeOf(Throwable problem) {
        List<Throwable> chain = Causes.of(problem);
        if (chain.stream().anyMatch(cause -> cause instanceof org.apache.kafka.common.errors.TimeoutException)) {
            return "no answer in time. Check the address, and give --command-config if the cluster needs"
                    + " TLS or a login.";
        }
        Throwable root = chain.get(chain.size() - 1);
        return root.getMessage() == null || root instanceof IOException
                ? root.getClass().getSimpleName() + ": " + root.getMessage()
                : root.getMessage();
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
