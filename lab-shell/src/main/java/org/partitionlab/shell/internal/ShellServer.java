package org.partitionlab.shell.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.partitionlab.cluster.internal.terminal.AimedTool;
import org.partitionlab.cluster.internal.terminal.Refusal;
import org.partitionlab.support.internal.Daemons;

/** Takes the launchers' calls: on loopback only, and only with the token that lies in the shell's private folder. */
final class ShellServer implements AutoCloseable {
    private final ServerSocket socket = new ServerSocket(0, 200, loopback());
    private final String token = UUID.randomUUID().toString();
    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final ShellCommand.Body handler;
    private final Path scratch;
    private final Supplier<ClusterControl> control;

    ShellServer(ShellCommand.Body handler, Path scratch, Supplier<ClusterControl> control) throws IOException {
        this.control = control;
        this.handler = handler;
        this.scratch = scratch;
        inBackground(this::accept);
    }

    /** The launchers call this address, also where Java prefers IPv6. */
    static InetAddress loopback() throws IOException {
        return InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    }

    int port() {
        return socket.getLocalPort();
    }

    String token() {
        return token;
    }

    static Thread inBackground(Runnable work) {
        return Daemons.start("lab-shell", work);
    }

    private void accept() {
        try {
            while (true) {
                Socket client = socket.accept();
                open.add(client);
                if (socket.isClosed()) {
                    client.close();
                }
                inBackground(() -> serve(client));
            }
        } catch (IOException closed) {
            // That is how this thread is ended.
        }
    }

    private void serve(Socket client) {
        try (Wire wire = new Wire(client)) {
            if (!MessageDigest.isEqual(wire.receive().getBytes(UTF_8), token.getBytes(UTF_8))) {
                return;
            }
            Path folder = Path.of(wire.receive());
            List<String> words = new ArrayList<>();
            for (int count = Integer.parseInt(wire.receive()); count > 0; count--) {
                words.add(wire.receive());
            }
            Call call = new Call(wire, words, folder, scratch, control);
            inBackground(call::listen);
            call.exit(statusOf(call));
            // Closing first could reset the connection before the launcher has read its last replies.
            call.awaitGone();
        } catch (IOException | InterruptedException launcherGone) {
            // There is nobody left to tell.
        } finally {
            open.remove(client);
        }
    }

    private int statusOf(Call call) {
        try {
            return handler.run(call);
        } catch (Exception e) {
            if (call.cancelled()) {
                return AimedTool.INTERRUPTED;
            }
            call.printError(Call.complaint(e));
            return e instanceof Refusal refusal ? refusal.status() : 1;
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
        for (Socket client : open) {
            client.close();
        }
    }
}
