package org.partitionlab.cli.internal;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLConnection;
import java.util.concurrent.CompletableFuture;
import org.partitionlab.live.internal.LivePage;

/** Stands before a page, and can hold its requests unanswered, as the port of a suspended process does. */
final class PageRelay implements AutoCloseable {
    private final HttpServer server =
            HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    private volatile CompletableFuture<Void> running = CompletableFuture.completedFuture(null);

    PageRelay(LivePage page) throws IOException {
        server.createContext("/", exchange -> pass(exchange, URI.create(page.address())));
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    void suspend() {
        running = new CompletableFuture<>();
    }

    void resume() {
        running.complete(null);
    }

    private void pass(HttpExchange exchange, URI page) throws IOException {
        try (exchange) {
            running.join();
            URLConnection answer = URI.create(
                            page + exchange.getRequestURI().getPath().substring(1))
                    .toURL()
                    .openConnection();
            byte[] body = answer.getInputStream().readAllBytes();
            exchange.getResponseHeaders().set("Content-Type", answer.getContentType());
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        resume();
        server.stop(0);
    }
}
