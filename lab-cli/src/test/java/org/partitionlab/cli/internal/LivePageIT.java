package org.partitionlab.cli.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartitionReplica;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.course.clients.Service;
import org.partitionlab.layout.Disk;
import org.partitionlab.live.internal.LivePage;
import org.partitionlab.support.internal.Guarantees;
import org.partitionlab.support.internal.LabException;

class LivePageIT {
    private static final String LEFT = "\uE012";
    private static final String RIGHT = "\uE014";
    private static final String ENTER = "\uE007";
    private static final String ESCAPE = "\uE00C";
    private static final String END = "\uE010";
    private static final String HOME = "\uE011";
    private static final String ORDERS_TOTAL = ".total[data-topic=orders]";
    private static final String COUNT_TRAVEL = """
            window.travels = 0;
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (...how) { window.travels++; return animate.apply(this, how); };
            """;

    private static final String CURRENT_STEP_IS_IN_SIGHT = """
            const bottom = selector => document.querySelector(selector).getBoundingClientRect().bottom;
            return bottom('#timeline [aria-current]') <= bottom('#timeline') + 1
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

    private static void follow(LivePage page, LabCluster cluster) {
        page.follow("", () -> new LivePage.Subject(cluster, false));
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
                follow(page, cluster);
                browser.open(page.address());
                browser.awaitText(chip("orders-0", 1) + ".LEADER", "300");
                browser.awaitText("#groups", "billing 0 members, coordinator \\d, lag 260");
                browser.run(COUNT_TRAVEL);

                cluster.addBroker(Map.of("broker.rack", "west"));
                browser.awaitText("#sentence", "broker 4 is running");
                assertThat(browser.text("tbody:last-child"))
                        .contains("__consumer_offsets")
                        .endsWith("none");

                cluster.terminal().writeFile("plan.json", """
                        {"version": 1, "partitions": [{"topic": "orders", "partition": 0, "replicas": [1, 4]}]}""");
                run(
                        cluster,
                        "kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json --throttle 200000");
                browser.awaitText(
                        "#moves", "orders-0 is copied from broker 1 to broker 4\\s*[1-9]\\d?%, throttle 200.0 kB/s");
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
                browser.prefer("prefers-reduced-motion", "reduce");
                browser.run(
                        "return Promise.all(document.getAnimations().map(travel => travel.finished)).then(() => 0)");
                PageAudit.of(browser, "live");
                browser.resize(640, 900);
                assertThat(browser.run("return document.querySelector('#cluster').clientWidth")
                                .asInt())
                        .isGreaterThan(600);
                browser.resize(1600, 900);
                browser.screenshot("crash");

                browser.press(LEFT);
                browser.awaitText(chip("orders-1", 2) + ".LEADER", "^p1$");
                assertThat(browser.text("#when")).isEqualTo("1 back");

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
    void faultsElectionsDisksAndRebalancesCanBeWatchedUnlessFaultsAreHidden(@TempDir Path disks) throws Exception {
        Path second = disks.resolve("disk2");
        try (Browser browser = new Browser();
                LivePage page = new LivePage(0);
                LivePage hidden = new LivePage(0);
                LabCluster cluster = LabCluster.builder()
                        .controllers(3)
                        .network()
                        .setting("offsets.topic.num.partitions", "1")
                        .brokerSetting(3, "log.dirs", disks.resolve("disk1") + "," + second)
                        .start()) {
            cluster.admin()
                    .createTopics(List.of(new NewTopic("__consumer_offsets", Map.of(0, List.of(1)))))
                    .all()
                    .get();
            run(cluster, "kafka-topics.sh --create --topic orders --replica-assignment 2:1:3,1:3:2");
            fillOrders(cluster, 60, 100_000);
            page.follow("20-network, task 1", () -> new LivePage.Subject(cluster, false));
            hidden.follow("Drill 9", () -> new LivePage.Subject(cluster, true));
            browser.prefer("prefers-reduced-motion", "reduce");
            browser.open(page.address());
            browser.awaitText("#title", "^20-network, task 1$");
            browser.awaitText(".disk", "disk[12]\\s+6.0 MB");

            Disk empty = cluster.layout().surroundings().disks().stream()
                    .min(Comparator.comparingLong(Disk::bytes))
                    .orElseThrow();
            String to = Path.of(empty.path()).getFileName() + " of broker 3";
            run(cluster, "kafka-configs.sh --alter --broker 3 --add-config " + Guarantees.DISK_THROTTLE + "=1000");
            cluster.admin()
                    .alterReplicaLogDirs(Map.of(new TopicPartitionReplica("orders", 0, 3), empty.path()))
                    .all()
                    .get();
            browser.awaitText("#moves", "orders-0 is copied to " + to + ".*, throttle 1.0 kB/s");
            browser.awaitText(chip("orders-0", 3) + ".COPYING", "p0");
            assertThat(browser.text("#health")).contains("1 replica moving between disks", "1 throttle set");
            browser.screenshot("disks");
            run(cluster, "kafka-configs.sh --alter --broker 3 --delete-config " + Guarantees.DISK_THROTTLE);
            browser.awaitText("#timeline", "orders-0 has moved to " + to);
            assertThat(browser.text("#timeline"))
                    .containsOnlyOnce("orders-0 began to move to " + to)
                    .doesNotContain("given up");

            Service billing = new Service(cluster, "billing", "orders", new Ledger("none-", 1));
            try {
                billing.scaleTo(1);
                browser.awaitText(".members", "^billing-1: 2 partitions\\s*orders-0\\s*orders-1$");
                billing.scaleTo(2);
                browser.awaitText(
                        ".members li", "^billing-1: 1 partition.*\n?.*\\|billing-2: 1 partition\\s*orders-\\d$");

                int active = cluster.controllers().active();
                cluster.controllers().stop(active);
                browser.awaitText("#timeline", "(?s)controller " + active + " is down.*controller 100\\d was elected");
                cluster.network().isolate(2);
                browser.awaitText(chip("orders-0", 2) + ".CLAIMED", "^p0\\?$");
                assertThat(browser.text("#health"))
                        .contains(
                                "1 partition with two leaders",
                                "broker 2 cut off",
                                "node 2 is isolated",
                                "controller " + active + " down");
                assertThat(browser.text("#sentence")).startsWith("broker 2 is taken for down, though it runs");
                PageAudit.of(browser, "faults");
            } finally {
                billing.stop();
            }
            browser.press(LEFT);
            assertThat(browser.text("#sentence")).isEqualTo("node 2 is isolated from all other nodes");
            assertThat(browser.text(chip("orders-0", 2) + ".LEADER")).isEqualTo("p0");
            browser.press(END);
            int next = cluster.controllers().active();
            cluster.network().cut(next, 2);
            browser.awaitText("#controllers", next + " active ! network fault");

            browser.open(hidden.address());
            browser.awaitText("#health", "broker 2 down");
            assertThat(browser.text("body"))
                    .doesNotContainPattern("(?i)isolated|fault|cut off|two leaders|controller|acts as");
        }
    }

    @Test
    void whatThePageCannotKnowItDoesNotShow() throws Exception {
        try (Browser browser = new Browser();
                LivePage page = new LivePage(0);
                PageRelay relay = new PageRelay(page);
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
            follow(page, cluster);
            run(cluster, "kafka-topics.sh --create --topic unseen --replica-assignment 1");
            browser.open(relay.address());
            browser.awaitText("#groups", "lag 31$");
            browser.awaitText(ORDERS_TOTAL, "^31 offsets$");
            assertThat(browser.text("body")).doesNotContain("record");

            cluster.stopBroker(2);
            browser.awaitText("#groups", "lag unknown for orders-0; at least 1 in all$");
            browser.awaitText(ORDERS_TOTAL, "^at least 1 offset; unknown for 1 partition$");
            assertThat(browser.text(chip("orders-0", 2) + ".OFFLINE")).isEqualTo("p0!!");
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

            page.follow("", () -> {
                throw new LabException("your answer comes first.");
            });
            browser.awaitText("#notice", "^No cluster to show: your answer comes first.$");
            assertThat(browser.text("#cluster *, #timeline *, #details li, #sentence"))
                    .isEmpty();
            browser.screenshot("prediction");

            follow(page, cluster);
            browser.awaitText("#timeline", "unseen was created");
            cluster.stopBroker(1);
            browser.awaitText(ORDERS_TOTAL, "^offsets unknown for 2 partitions$");
            browser.awaitText("#groups", "may be incomplete");
        }
    }

    @Test
    void aLargeClusterLeadsToItsTroubleByKeyboardAndKafkasNamesStayText() throws Exception {
        String name = "<img src=x onerror=alert(1)>";
        try (Browser browser = new Browser();
                LivePage page = new LivePage(0);
                LabCluster cluster = LabCluster.builder()
                        .racks("a,a,a,a,b,b,b,b,<b>,<b>,<b>,<b>".split(","))
                        .setting("broker.session.timeout.ms", "30000")
                        .setting("offsets.topic.num.partitions", "1")
                        .start()) {
            follow(page, cluster);
            for (int partitions : List.of(6, 12, 82, 300, 599)) {
                // Broker 12 holds none of these.
                run(
                        cluster,
                        "kafka-topics.sh --create --topic events-" + partitions + " --replica-assignment "
                                + IntStream.range(0, partitions)
                                        .mapToObj(number -> "" + (1 + number % 11))
                                        .collect(joining(",")));
            }

            run(cluster, "kafka-topics.sh --create --topic zones --replica-assignment " + "1:2,".repeat(29) + "1:12");
            cluster.admin()
                    .createTopics(List.of(new NewTopic("__consumer_offsets", Map.of(0, List.of(1)))))
                    .all()
                    .get();
            run(
                    cluster,
                    "kafka-consumer-groups.sh --reset-offsets --to-earliest --execute --topic events-6 --group '" + name
                            + "'");
            browser.prefer("prefers-color-scheme", "dark");
            browser.open(page.address());

            browser.awaitText("#groups", Pattern.quote(name));

            assertThat(browser.text(".rack")).isEqualTo("rack a|rack b|rack <b>");
            assertThat(browser.text("img, b")).isEmpty();
            browser.awaitText("#health", "^1030 partitions in sync$");

            cluster.stopBroker(12);
            browser.awaitText("#health", "^! 1 partition under-replicated\n! broker 12 down$");
            assertThat(browser.text("tbody:first-of-type .topic")).contains("zones", "! 1 under-replicated");
            assertThat(browser.text(chip("zones-29", 12) + ".LAGGING"))
                    .as("in a folded topic")
                    .isEqualTo("p29!");
            PageAudit.of(browser, "large");

            assertThat(browser.run("""
                            const picture = document.querySelector('#picture');
                            picture.scrollTop = 100;
                            const top = element => Math.round(element.getBoundingClientRect().top);
                            return picture.scrollTop > 0 && top(picture.querySelector('thead')) === top(picture)
                            """).asBoolean())
                    .as("The grid scrolls under its headings")
                    .isTrue();

            assertThat(browser.run(CURRENT_STEP_IS_IN_SIGHT).asBoolean())
                    .as("The present step is in sight after a resize")
                    .isTrue();

            browser.run("filter.value = 'events'; filter.dispatchEvent(new Event('input'))");
            browser.tabTo("#health-UNDER_REPLICATED");
            browser.press(ENTER);
            assertThat(browser.text("#cluster .chip")).matches("p29.*\\|p29!");
            assertThat(browser.text(":focus")).contains("under-replicated");
            browser.press(ESCAPE);
            browser.run("filter.value = ''; filter.dispatchEvent(new Event('input'))");
            browser.resize(390, 844);
            browser.run("document.querySelector('#picture').scrollLeft = 0");
            browser.tabTo("#picture");
            browser.press(RIGHT);
            await().until(() -> browser.run("return document.querySelector('#picture').scrollLeft > 0")
                    .asBoolean());
            browser.tabTo("#fold-zones");
            browser.press(ENTER);
            assertThat(browser.text(chip("zones-0", 2))).isEqualTo("p0");
            browser.tabTo("#timeline [aria-current]");
            browser.press(LEFT);
            assertThat(browser.text(":focus")).contains("was created");

            browser.press(END);
            cluster.stopBroker(11);
            browser.awaitText("#health", "89 partitions offline");
            assertThat(browser.text(".OFFLINE[data-partition^='events-82']").split("\\|"))
                    .as("in a folded topic")
                    .hasSize(7);
            assertThat(browser.text(".topic")).contains("! 27 offline", "24 are drawn; unfold it for 3 more");
        }
    }
}
