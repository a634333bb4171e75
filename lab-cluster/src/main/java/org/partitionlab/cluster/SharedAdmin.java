package org.partitionlab.cluster;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.ListPartitionReassignmentsResult;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.ClientSettings;
import org.partitionlab.cluster.internal.net.Callers;

/** The cluster's one Admin client. Each call first waits for the brokers to catch up, so it reads its own writes. */
final class SharedAdmin {
    private final List<Admin> clients = new ArrayList<>();
    private final Admin shared;
    private String servers;
    private @Nullable Admin current;

    SharedAdmin(String bootstrapServers, AdminGate gate) {
        servers = bootstrapServers;
        InvocationHandler handler = (self, method, args) -> {
            if (method.getName().equals("close")) {
                return null;
            }
            if (method.getDeclaringClass() != Object.class) {
                gate.before(method.getName());
            }
            try {
                Object result = method.invoke(current(), args);
                if (result instanceof ListPartitionReassignmentsResult listed) {
                    awaitCommitOf(listed);
                }
                return result;
            } catch (InvocationTargetException e) {
                throw requireNonNull(e.getCause());
            }
        };
        shared = (Admin) Proxy.newProxyInstance(Admin.class.getClassLoader(), new Class<?>[] {Admin.class}, handler);
    }

    /**
     * The controller stops listing a move as soon as it has written the move's end, before that is committed, so a
     * broker could still describe the move as unfinished. It replies to a write only once all earlier writes are
     * committed, and cancelling the move of a partition that cannot exist is a write that changes nothing.
     */
    private void awaitCommitOf(ListPartitionReassignmentsResult listed) {
        Waits.ended("list the reassignments", listed.reassignments());
        var nothing = new TopicPartition("no such topic", 0);
        Waits.ended(
                "reach the controller",
                current()
                        .alterPartitionReassignments(Map.of(nothing, Optional.empty()))
                        .all());
    }

    /**
     * Later calls go through a client that can find the cluster by any of these addresses, even when every broker that
     * it last heard of is down. An earlier client stays open for the calls that it has in flight.
     */
    synchronized void connectTo(String bootstrapServers) {
        servers = bootstrapServers;
        current = null;
    }

    /** With no broker to reach, a client tries without a pause, and logs each try. The next call connects anew. */
    synchronized void disconnect() {
        clients.forEach(client -> client.close(Duration.ofMillis(1)));
        clients.clear();
        current = null;
    }

    private synchronized Admin current() {
        if (current == null) {
            Map<String, Object> settings = ClientSettings.admin(servers);
            settings.put(AdminClientConfig.CLIENT_ID_CONFIG, Callers.LAB_PREFIX + UUID.randomUUID());
            current = Admin.create(settings);
            clients.add(current);
        }
        return current;
    }

    Admin client() {
        return shared;
    }
}
