package org.partitionlab.live.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.support.internal.LabException;

class LivePageIT {
    private static final String LEFT = "\uE012";
    private static final String END = "\uE010";
    private static final String HOME = "\uE011";
    private static final String ORDERS_TOTAL = ".total[data-topic=orders]";
    private static final String COUNT_TRAVEL = """
            window.travels = 0;
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (...how) { window.travels++; return animate.apply(this, how); };
            """;

    private static String chip(String partition, int broker) {
        return "[data-partition='" + partition + "'][data-broker='" + broker + "']";
    }

    private static void fillOrders(LabCluster cluster, int records, int bytes) throws Exception {
        try (var producer =
                new KafkaProducer<>(cluster.clientSettings(), new StringSerializer(), new StringSerializer())) {
            for (int sent = 0; sent < records; sent++) {
                producer.send(new ProducerRecord<>("orders", 0, "key", "x".repeat(bytes)))
                        .get();
            }
        }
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
                fillOrders(cluster, 300, 100_000);
                run(
                        cluster,
                        "kafka-console-consumer.sh --topic orders --group billing --from-beginning --max-messages 40");
                page.follow(() -> cluster);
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
                browser.awaitText("#groups", "billing 0 members, coordinator \\d, lag 260$");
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
            assertThat(browser.text("#when")).isEqualTo("NOT LIVE");

            browser.press(LEFT);
            assertThat(browser.text("#when")).isEqualTo("1 back");
            assertThat(browser.text(chip("orders-1", 2) + ".LEADER")).isEqualTo("p1");
            assertThat(browser.text(".broker.down")).isEmpty();
            browser.screenshot("ended");
        }
    }

    @Test
    void whatThePageCannotKnowItDoesNotShow() throws Exception {
        try (Browser browser = new Browser();
                LivePage page = new LivePage(0);
                Relay relay = new Relay(page);
                LabCluster cluster = LabCluster.builder()
                        .brokers(2)
                        .setting("offsets.topic.num.partitions", "1")
                        .start()) {
            cluster.admin()
                    .createTopics(List.of(new NewTopic("__consumer_offsets", Map.of(0, List.of(1)))))
                    .all()
                    .get();
            run(cluster, "kafka-topics.sh --create --topic orders --replica-assignment 2,1");
            fillOrders(cluster, 30, 10);
            try (var producer =
                    new KafkaProducer<>(cluster.clientSettings(), new StringSerializer(), new StringSerializer())) {
                producer.send(new ProducerRecord<>("orders", 1, "key", "value")).get();
            }
            run(
                    cluster,
                    "kafka-consumer-groups.sh --reset-offsets --to-earliest --execute --topic orders --group billing");
            page.follow(() -> cluster);
            run(cluster, "kafka-topics.sh --create --topic unseen --replica-assignment 1");
            browser.open(relay.address());
            browser.awaitText("#groups", "lag 31$");
            browser.awaitText(ORDERS_TOTAL, "^31 offsets$");
            assertThat(browser.text("body")).doesNotContain("record");

            cluster.stopBroker(2);
            browser.awaitText("#groups", "lag unknown for orders-0; at least 1 in all$");
            browser.awaitText(ORDERS_TOTAL, "^at least 1 offset; unknown for 1 partition$");
            browser.screenshot("offline");

            relay.suspend();
            browser.awaitText("#notice", "the lab does not answer");
            assertThat(browser.text("#when")).isEqualTo("NOT LIVE");
            assertThat(browser.text(ORDERS_TOTAL)).isEqualTo("2 partitions");
            browser.screenshot("frozen");
            browser.press(HOME);
            assertThat(browser.text("#sentence")).isEqualTo("the timeline begins");
            assertThat(browser.text("#cluster"))
                    .as("a step that was never on the screen")
                    .doesNotContain("unseen");
            browser.press(END);
            relay.resume();
            browser.awaitText("#when", "^NOW$");

            page.follow(() -> {
                throw new LabException("your answer comes first.");
            });
            browser.awaitText("#notice", "^No cluster to show: your answer comes first.$");
            assertThat(browser.text("#cluster *, #timeline *, #details li, #sentence"))
                    .isEmpty();
            browser.screenshot("prediction");

            page.follow(() -> cluster);
            browser.awaitText("#timeline", "unseen was created");
            cluster.stopBroker(1);
            browser.awaitText(ORDERS_TOTAL, "^offsets unknown for 2 partitions$");
            browser.awaitText("#groups", "may be incomplete");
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
            page.follow(() -> cluster);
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
