package org.partitionlab.cluster;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;

/** The cluster's one Admin client. Each call first waits for the brokers to catch up, so it reads its own writes. */
final class SharedAdmin implements AutoCloseable {
    private final Admin direct;
    private final Admin shared;

    SharedAdmin(String bootstrapServers, Runnable awaitMetadata) {
        direct = Admin.create(Map.of(
                AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG,
                bootstrapServers,
                AdminClientConfig.CLIENT_ID_CONFIG,
                "lab-admin-" + UUID.randomUUID(),
                AdminClientConfig.RETRY_BACKOFF_MS_CONFIG,
                "20",
                AdminClientConfig.RECONNECT_BACKOFF_MS_CONFIG,
                "20"));
        InvocationHandler handler = (self, method, args) -> {
            if (method.getName().equals("close")) {
                return null;
            }
            if (method.getDeclaringClass() != Object.class) {
                awaitMetadata.run();
            }
            try {
                return method.invoke(direct, args);
            } catch (InvocationTargetException e) {
                throw requireNonNull(e.getCause());
            }
        };
        shared = (Admin) Proxy.newProxyInstance(Admin.class.getClassLoader(), new Class<?>[] {Admin.class}, handler);
    }

    Admin client() {
        return shared;
    }

    @Override
    public void close() {
        direct.close(Duration.ofMillis(1));
    }
}
