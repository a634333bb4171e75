package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.partitionlab.support.internal.JsonFormat;

/** A headless Chromium, driven through ChromeDriver's own protocol. Both must be on the PATH. */
final class Browser implements AutoCloseable {
    private final HttpClient http = HttpClient.newHttpClient();
    private final Process driver = new ProcessBuilder("chromedriver", "--port=0")
            .redirectErrorStream(true)
            .start();
    private final Map<String, String> preferred = new HashMap<>();
    private String address;

    Browser() throws Exception {
        String started = driver.inputReader()
                .lines()
                .filter(line -> line.contains("started successfully"))
                .findFirst()
                .orElseThrow();
        address = "http://127.0.0.1:" + started.replaceAll("\\D", "") + "/session";
        List<String> flags = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--hide-scrollbars",
                "--disable-quic",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=1600,1040"));
        if (System.getProperty("user.name").equals("root")) {
            flags.add("--no-sandbox");
        }
        address += "/"
                + post(
                                "",
                                Map.of(
                                        "capabilities",
                                        Map.of("alwaysMatch", Map.of("goog:chromeOptions", Map.of("args", flags)))))
                        .get("sessionId")
                        .asText();
        post("/timeouts", Map.of("script", 300_000));
    }

    void open(String url) throws Exception {
        post("/url", Map.of("url", url));
    }

    JsonNode run(String script, Object... arguments) throws Exception {
        return post("/execute/sync", Map.of("script", script, "args", arguments));
    }

    /** Of all that the selector finds. */
    String text(String selector) throws Exception {
        return run(
                        "return [...document.querySelectorAll(arguments[0])].map(found => found.innerText).join('|')",
                        selector)
                .asText();
    }

    void awaitText(String selector, String regex) {
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(text(selector)).containsPattern(regex));
    }

    void press(String key) throws Exception {
        List<Object> strokes = List.of(Map.of("type", "keyDown", "value", key), Map.of("type", "keyUp", "value", key));
        post("/actions", Map.of("actions", List.of(Map.of("type", "key", "id", "keyboard", "actions", strokes))));
    }

    /** Presses Tab until the focus is on what the selector finds. */
    void tabTo(String selector) throws Exception {
        for (int presses = 0;
                !run("return document.activeElement.matches(arguments[0])", selector)
                        .asBoolean();
                presses++) {
            assertThat(presses).as("Tab reaches " + selector).isLessThan(40);
            press("\uE004");
        }
    }

    void prefer(String feature, String value) throws Exception {
        preferred.put(feature, value);
        emulate(
                "setEmulatedMedia",
                Map.of(
                        "features",
                        preferred.entrySet().stream()
                                .map(one -> Map.of("name", one.getKey(), "value", one.getValue()))
                                .toList()));
    }

    /** It returns once the page has been drawn at that size. */
    void resize(int width, int height) throws Exception {
        emulate(
                "setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        run("return new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
    }

    private void emulate(String command, Map<String, Object> parameters) throws Exception {
        post("/goog/cdp/execute", Map.of("cmd", "Emulation." + command, "params", parameters));
    }

    /** Into {@code target/screenshots}. */
    void screenshot(String name) throws Exception {
        Files.write(
                Files.createDirectories(Path.of("target/screenshots")).resolve(name + ".png"),
                Base64.getDecoder()
                        .decode(send(HttpRequest.newBuilder(URI.create(address + "/screenshot")))
                                .asText()));
    }

    private JsonNode post(String path, Object body) throws Exception {
        return send(HttpRequest.newBuilder(URI.create(address + path))
                .POST(HttpRequest.BodyPublishers.ofString(JsonFormat.MAPPER.writeValueAsString(body))));
    }

    private JsonNode send(HttpRequest.Builder request) throws Exception {
        HttpResponse<String> response =
                http.send(request.version(HttpClient.Version.HTTP_1_1).build(), HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return JsonFormat.MAPPER.readTree(response.body()).get("value");
    }

    @Override
    public void close() throws Exception {
        try {
            send(HttpRequest.newBuilder(URI.create(address)).DELETE());
        } finally {
            driver.destroy();
        }
    }
}
