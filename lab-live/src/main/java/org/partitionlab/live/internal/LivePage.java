package org.partitionlab.live.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.layout.internal.Chip;
import org.partitionlab.layout.internal.Column;
import org.partitionlab.support.internal.Daemons;
import org.partitionlab.support.internal.JsonFormat;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Resources;
import org.partitionlab.support.internal.Styles;

/** Serves the page, on loopback only. It answers nothing but GET, and only under its own host names. */
public final class LivePage implements AutoCloseable {
    private static final Map<String, String> FILES = Map.ofEntries(
            Map.entry("page.html", "text/html"),
            Map.entry("page.css", "text/css"),
            Map.entry("page.js", "text/javascript"),
            Map.entry("picture.js", "text/javascript"),
            Map.entry("health.js", "text/javascript"),
            Map.entry("groups.js", "text/javascript"),
            Map.entry("elements.js", "text/javascript"),
            Map.entry("figures.js", "text/javascript"));

    /** Another site's name may resolve to this machine, and would then be allowed to read the page. */
    private static final Pattern OWN_HOST = Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1)(:\\d+)?");

    private static final Pattern NEWS = Pattern.compile("news/([\\w-]*)/(-?\\d{1,18})");
    private static final Pattern FRAME = Pattern.compile("frame/([\\w-]+)/(\\d{1,18})");

    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(4, LivePage::daemon);
    private final LiveView view;

    /** A cluster to show. If it {@code hidesFaults}, the page has only what its brokers would tell. */
    public record Subject(LabCluster cluster, boolean hidesFaults) {}

    /** With port 0, it takes any that is free. */
    public LivePage(int port) throws IOException {
        if (port < 0 || port > 65_535) {
            throw new LabException("--web: " + port + " is no port. Give one such as 8080.");
        }
        try {
            server = HttpServer.create(
                    new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        } catch (SocketException e) {
            throw new LabException(
                    "Port " + port + " is in use, or is not yours to open. Give --web another one, or 0 for any.", e);
        }
        view = new LiveView();
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    static Thread daemon(Runnable work) {
        return Daemons.named("lab-page").newThread(work);
    }

    public String address() {
        return "http://localhost:" + server.getAddress().getPort() + "/";
    }

    /** Shows the supplier's cluster, or the message of its exception. A new cluster's timeline begins now. */
    public void follow(String title, Supplier<Subject> subject) {
        view.follow(title, subject);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = Objects.toString(exchange.getRequestURI().getPath(), "")
                    .replaceFirst("^/$", "page.html")
                    .replaceFirst("^/", "");
            Matcher news = NEWS.matcher(path);
            Matcher frame = FRAME.matcher(path);
            if (!OWN_HOST.matcher(Objects.toString(exchange.getRequestHeaders().getFirst("Host"), ""))
                    .matches()) {
                send(exchange, 403, "text/plain", "Open this page as " + address());
            } else if (!exchange.getRequestMethod().equals("GET")) {
                exchange.getResponseHeaders().set("Allow", "GET");
                exchange.sendResponseHeaders(405, -1);
            } else if (FILES.containsKey(path)) {
                send(exchange, 200, FILES.get(path), Resources.text(LivePage.class, path));
            } else if (path.equals("light.css") || path.equals("dark.css")) {
                send(exchange, 200, "text/css", Styles.file(path));
            } else if (news.matches()) {
                sendJson(exchange, view.news(news.group(1), Long.parseLong(news.group(2))));
            } else if (frame.matches()) {
                long step = Long.parseLong(frame.group(2));
                sendJson(exchange, view.frame(frame.group(1), step).orElse(null));
            } else if (path.equals("words")) {
                sendJson(
                        exchange,
                        Map.of(
                                "marks",
                                Stream.of(Chip.Mark.values())
                                        .map(mark -> List.of(mark.name(), mark.meaning(), mark.drawnSign()))
                                        .toList(),
                                "states",
                                Stream.of(Column.State.values())
                                        .collect(Collectors.toMap(Column.State::name, Column.State::words))));
            } else {
                send(exchange, 404, "text/plain", "There is only one page: " + address());
            }
        }
    }

    private static void sendJson(HttpExchange exchange, @Nullable Object value) throws IOException {
        send(exchange, 200, "application/json", JsonFormat.MAPPER.writeValueAsString(value));
    }

    private static void send(HttpExchange exchange, int status, String type, String text) throws IOException {
        byte[] body = text.getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
        exchange.getResponseHeaders()
                .set("Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'");
        exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
        exchange.getResponseHeaders().set("Cache-Control", "no-store");
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
        view.close();
    }
}
