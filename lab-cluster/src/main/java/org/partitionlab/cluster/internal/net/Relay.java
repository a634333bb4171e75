package org.partitionlab.cluster.internal.net;

import java.io.Closeable;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Passes bytes between callers and nodes, under the {@link Conditions} of the moment. It rewrites nothing: each node
 * advertises the relay's port as its own. One thread does all the work, and each method hands its work to that thread.
 */
public final class Relay {
    private static final int BACKLOG = 200;

    private final Conditions conditions;
    private final Selector selector = Selector.open();
    private final Thread thread = new Thread(this::run, "lab-relay");
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(64 << 10);
    private final Map<Door, ServerSocketChannel> doors = new HashMap<>();
    private final Set<Link> links = new HashSet<>();

    /** Those that have something to do now, or once a delay has passed. */
    private final Set<Link> busy = new HashSet<>();

    private volatile boolean closed;

    private Relay(Conditions conditions) throws IOException {
        this.conditions = conditions;
    }

    public static Relay start(Conditions conditions) throws IOException {
        Relay relay = new Relay(conditions);
        relay.thread.setDaemon(true);
        relay.thread.start();
        return relay;
    }

    /** Completes once the doors take connections. */
    public CompletableFuture<?> open(List<Door> wanted) {
        return ask(() -> {
            for (Door door : wanted) {
                if (!doors.containsKey(door)) {
                    ServerSocketChannel server = ServerSocketChannel.open();
                    doors.put(door, server);
                    server.setOption(StandardSocketOptions.SO_REUSEADDR, true);
                    server.bind(door.front(), BACKLOG).configureBlocking(false);
                    server.register(selector, SelectionKey.OP_ACCEPT, door);
                }
            }
            return true;
        });
    }

    /** Completes once the doors refuse connections, as a node that is down does. */
    public CompletableFuture<?> shut(List<Door> unwanted) {
        return ask(() -> {
            unwanted.forEach(door -> closeQuietly(doors.remove(door)));
            // A socket is let go only by the next selection.
            return selector.selectNow();
        });
    }

    /** Completes once no byte passes under the conditions from before this call. */
    public CompletableFuture<?> conditionsChanged() {
        return ask(() -> {
            busy.addAll(links);
            return advance();
        });
    }

    /** The connections, and the bytes that are held for them. */
    public record Load(int connections, long bytes) {}

    public CompletableFuture<Load> load() {
        return ask(() ->
                new Load(links.size(), links.stream().mapToLong(Link::held).sum()));
    }

    private <T> CompletableFuture<T> ask(Callable<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        tasks.add(() -> {
            try {
                result.complete(work.call());
            } catch (Exception e) {
                result.completeExceptionally(e);
            }
        });
        selector.wakeup();
        if (closed) {
            result.completeExceptionally(new IllegalStateException("The relay has ended."));
        }
        return result;
    }

    private void run() {
        try {
            while (!closed) {
                long wait = advance();
                if (selector.selectedKeys().isEmpty() && tasks.isEmpty()) {
                    selector.select(wait);
                }
                long now = System.nanoTime();
                selector.selectedKeys().forEach(key -> ready(key, now));
                selector.selectedKeys().clear();
                for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
                    task.run();
                }
            }
        } catch (IOException | RuntimeException e) {
            conditions.failed("The lab's relay has failed: " + e);
        } finally {
            closed = true;
            links.forEach(Link::close);
            doors.values().forEach(Relay::closeQuietly);
            closeQuietly(selector);
        }
    }

    private void ready(SelectionKey key, long now) {
        if (key.isValid() && key.attachment() instanceof Link link) {
            link.ready(key, buffer, now);
            busy.add(link);
        } else if (key.isValid() && key.attachment() instanceof Door door) {
            SocketChannel accepted = null;
            try {
                accepted = ((ServerSocketChannel) key.channel()).accept();
                if (accepted != null) {
                    links.add(new Link(door, accepted, conditions, selector));
                }
            } catch (IOException goneAlready) {
                closeQuietly(accepted);
            }
        }
    }

    /** Returns the milliseconds until the next bytes are due; 0 if none wait for a time. */
    private long advance() {
        long now = System.nanoTime();
        long soonest = Long.MAX_VALUE;
        for (Link link : List.copyOf(busy)) {
            OptionalLong wait = link.advance(now);
            soonest = Math.min(soonest, wait.orElse(Long.MAX_VALUE));
            if (wait.isEmpty()) {
                busy.remove(link);
            }
            if (!link.isOpen()) {
                links.remove(link);
            }
        }
        return soonest == Long.MAX_VALUE ? 0 : Math.max(0, TimeUnit.NANOSECONDS.toMillis(soonest)) + 1;
    }

    /** Returns once its thread has ended, and every port is free. */
    public void close() throws InterruptedException {
        closed = true;
        selector.wakeup();
        thread.join();
    }

    static void closeQuietly(@Nullable Closeable socket) {
        try {
            if (socket != null) {
                socket.close();
            }
        } catch (IOException e) {
            // It is closed all the same, and nothing more is sent on it.
        }
    }
}
