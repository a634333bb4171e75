package org.partitionlab.playground.internal.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.bash.Backfill;

class LivePageIT {
    private static final String LEFT = "\uE012";
    private static final String END = "\uE010";
    private static final String HOME = "\uE011";
    private static final String COUNT_TRAVEL = """
            window.travels = 0;
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (...how) { window.travels++; return animate.apply(this, how); };
            """;

    private static String chip(String partition, int broker) {
        return "[data-partition='" + partition + "'][data-broker='" + broker + "']";
    }

    private static void run(LabCluster cluster, String command) {
        cluster.terminal().run(command).orThrow();
    }

    @Test
    void aTeacherAddsABrokerMovesCrashesAndStepsBack() throws Exception {
        try (Browser browser = new Browser()) {
            try (LivePage page = new LivePage(0);
                    LabCluster cluster =
                            LabCluster.builder().racks("east", "east", "west").start()) {
                run(cluster, "kafka-topics.sh --create --topic orders --replica-assignment 1:3,2:3,3:1,3:2");
                run(cluster, "kafka-topics.sh --create --topic payments --replica-assignment 2:3:1,1:3:2,3:1:2");
                new Backfill("orders", 300, Duration.ofSeconds(1), 100_000).writeTo(cluster);
                run(
                        cluster,
                        "kafka-console-consumer.sh --topic orders --group billing --from-beginning --max-messages 40");
                page.follow(() -> () -> cluster);
                browser.open(page.address());
                browser.awaitText(chip("orders-0", 1) + ".LEADER", "300");
                browser.awaitText("#groups", "billing 0 members, coordinator \\d, lag 260");
                browser.run(COUNT_TRAVEL);

                cluster.addBroker(Map.of("broker.rack", "west"));
                browser.awaitText("#sentence", "broker 4 is running");
                assertThat(browser.text("tbody tr:last-child"))
                        .contains("__consumer_offsets")
                        .endsWith("none");

                cluster.terminal().writeFile("plan.json", """
                        {"version": 1, "partitions": [{"topic": "orders", "partition": 0, "replicas": [1, 4]}]}""");
                run(
                        cluster,
                        "kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json --throttle 200000");
                browser.awaitText("#moves", "orders-0 broker 1 → broker 4\\s*[1-9]\\d?%, throttle 200.0 kB/s");
                assertThat(browser.text(chip("orders-0", 4) + ".ARRIVED.LAGGING"))
                        .isEqualTo("p0!");
                assertThat(browser.run("return travels").asInt()).isOne();

                cluster.crashBroker(2);
                browser.awaitText(
                        "#sentence", "^broker 2 crashed; orders-1 is now led by 3; payments-0 is now led by 3$");
                assertThat(browser.text(".broker.down")).containsPattern("broker.2\\s+DOWN");
                browser.awaitText(chip("orders-1", 3) + ".LEADER", "\\(0\\)");
                browser.awaitText(chip("payments-0", 3) + ".LEADER", "\\(0\\)");
                browser.awaitText("#groups", "billing");
                browser.screenshot("crash");

                browser.press(LEFT);
                browser.awaitText(chip("orders-1", 2) + ".LEADER", "^p1$");
                assertThat(browser.text("#when")).isEqualTo("1 back");

                browser.prefer("prefers-reduced-motion", "reduce");
                browser.press(HOME);
                browser.awaitText("#sentence", "the timeline begins");
                browser.press(END);
                browser.awaitText(chip("orders-0", 4), "p0");
                assertThat(browser.run("return travels").asInt()).isOne();
            }
            browser.awaitText("#notice", "The cluster has ended");
        }
    }

    @Test
    void aLargeClusterFitsAndKafkasNamesStayText() throws Exception {
        String name = "<img src=x onerror=alert(1)>";
        try (Browser browser = new Browser();
                LivePage page = new LivePage(0);
                LabCluster cluster = LabCluster.builder()
                        .racks("a,a,a,a,b,b,b,b,<b>,<b>,<b>,<b>".split(","))
                        .setting("broker.session.timeout.ms", "30000")
                        .setting("offsets.topic.num.partitions", "4")
                        .start()) {
            page.follow(() -> () -> cluster);
            for (int partitions : List.of(6, 12, 82, 300, 600)) {
                run(
                        cluster,
                        "kafka-topics.sh --create --topic events-" + partitions
                                + " --replication-factor 1 --partitions " + partitions);
            }
            run(
                    cluster,
                    "kafka-consumer-groups.sh --reset-offsets --to-earliest --execute --topic events-6 --group '" + name
                            + "'");
            browser.prefer("prefers-color-scheme", "dark");
            browser.open(page.address());

            browser.awaitText("#groups", Pattern.quote(name));

            assertThat(browser.text(".rack")).isEqualTo("rack <b>|rack a|rack b");
            assertThat(browser.text("img, b")).isEmpty();
            assertThat(browser.run("const box = document.querySelector('#picture');"
                                    + " return box.scrollWidth <= box.clientWidth &&"
                                    + " box.scrollHeight <= box.clientHeight")
                            .asBoolean())
                    .isTrue();
            browser.screenshot("large");
        }
    }
}
