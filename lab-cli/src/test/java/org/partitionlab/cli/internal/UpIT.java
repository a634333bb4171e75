package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code up}, with bash and off its happy path, from the unpacked package. */
class UpIT {
    @TempDir
    static Path shared;

    private static Installed installed;

    @TempDir
    Path folder;

    @BeforeAll
    static void unpack() throws Exception {
        installed = Installed.in(shared);
    }

    private Installed.Running up(Object... options) throws IOException {
        return installed.lab(
                folder,
                Stream.concat(Stream.of("up", "--port", Installed.freePorts()), Stream.of(options))
                        .toArray());
    }

    @Test
    void aBashScriptThatWindowsSavedEndsWithItsLastStatus() throws Exception {
        try (var up = up("--shell", "--brokers=1")) {
            String output = up.type("""
                    NAME=pings
                    kafka-topics.sh --bootstrap-server localhost:9092 --create --topic $NAME --partitions 2
                    echo first | kafka-console-producer.sh --topic $NAME
                    broker add
                    plan --brokers 1,2 >plan.json && apply plan.json --yes && settle
                    layout $NAME
                    (exit 7)
                    """.replace("\n", "\r\n")).endsWith(7);

            assertThat(output).containsPattern("p\\d\\* +p\\d\\*");
        }
    }

    @Test
    @Tag("exhaustive")
    void kcatDoesTheSameOnTheOldestRelease() throws Exception {
        kcatLosesRecordsToAnIsolatedLeaderAndDoublesOneAfterALostReply("3.9.2");
    }

    @ParameterizedTest
    @ValueSource(strings = "4.4.0")
    void kcatLosesRecordsToAnIsolatedLeaderAndDoublesOneAfterALostReply(String release) throws Exception {
        try (var up = up("--controllers=3", "--racks=a,b,c", "--kafka-version=" + release)) {
            String output = up.type("""
                    kafka-topics.sh --create --topic t --replica-assignment 1:2:3 --config min.insync.replicas=2
                    send() { kcat -P -b "${KAFKA_BOOTSTRAP_SERVERS%%,*}" -t t "$@"; }
                    net lose-replies 1 1
                    echo twice | send -X enable.idempotence=false
                    net lose-replies 1 1
                    echo once | send -X enable.idempotence=true
                    net cut 1 2; net cut 1 3
                    echo lost | send -X acks=1
                    echo refused | send -X acks=all -X message.timeout.ms=1000 || echo "not acknowledged"
                    net isolate 1
                    until layout t | grep -q '(cut off)'; do :; done
                    layout
                    net heal
                    settle
                    echo "read: $(kcat -C -e -q -b "$KAFKA_BOOTSTRAP_SERVERS" -t t | xargs)."
                    controller crash active
                    kafka-topics.sh --create --topic after
                    controller stop active
                    net cut 1 || true
                    settle || true
                    """).endsWith(0);

            assertThat(output)
                    .containsSubsequence(
                            "Fault: broker 1 loses its next Produce reply.",
                            "not acknowledged",
                            " (active)",
                            "Fault: the link between 1 and 2 is cut.",
                            "Fault: node 1 is isolated from all other nodes.",
                            "The network has no fault.",
                            "read: twice twice once.",
                            "Created topic after.",
                            "There is no quorum, so no leader can change.",
                            "net cut ID ID|clients",
                            "there is no quorum. 1 of 3 controllers is running");
        }
    }

    @Test
    void anotherReleaseRunsTheNodesTheToolsAndThePlannerWithTheUsersSettings() throws Exception {
        Path settings = Files.writeString(
                folder.resolve("server.properties"),
                "log.retention.hours=7\nssl.key.password=hunter2\nlisteners=SSL://:9093\n");
        try (var up = up("--brokers=1", "--kafka-version", "3.9.2", "--settings", settings)) {
            String output = up.type("""
                    echo "tools: $(kafka-topics.sh --version)"
                    kafka-features.sh describe
                    kafka-configs.sh --describe --entity-type brokers --entity-name 1 --all | grep log.retention.hours=
                    kafka-topics.sh --create --topic t
                    echo '{"version":1,"partitions":[{"topic":"t","partition":0,"replicas":[1]}]}' >plan.json
                    lint plan.json
                    """).endsWith(0);

            assertThat(output)
                    .contains("tools: 3.9.2", "FinalizedVersionLevel: 3.9-IV0", "log.retention.hours=7", "0 errors")
                    .contains("ssl.key.password. They may hold a secret.", "listeners. They belong to your own cluster")
                    .doesNotContain("hunter2");
        }
    }

    @Test
    void aSecondTerminalJoinsAndAKillLeavesNoProcess() throws Exception {
        try (var up = up("--shell", "--brokers=1")) {
            up.type("""
                    kafka-topics.sh --create --topic pings
                    kafka-console-consumer.sh --topic pings --partition 0 --offset 0
                    """).awaitOutput("Created topic");
            String join = up.output().replaceFirst("(?s).*second terminal, run (\\S+).*", "$1");
            try (var second = installed.start(folder, join)) {
                second.type("echo hello | kafka-console-producer.sh --topic pings; tail -f /dev/null\n");
                up.awaitOutput("hello");
                List<ProcessHandle> started = Stream.concat(
                                up.process().descendants(), second.process().descendants())
                        .toList();

                up.close();

                assertThat(started).hasSizeGreaterThan(3);
                await().atMost(Duration.ofMinutes(1))
                        .until(
                                () -> started.stream()
                                        .flatMap(process -> process.info().command().stream())
                                        .toList(),
                                List::isEmpty);
                await().until(() -> Files.notExists(Path.of(join)));
            }
        }
    }

    @Test
    void aPipedScriptGoesOnAfterAConsumerWithNoEndAndDrawsTopicsWithEveryBrokerStopped() throws Exception {
        try (var up = up("--brokers=1")) {
            String output = up.type("""
                    $> bin/kafka-console-producer.sh --topic pings
                    >first
                    >^C
                    lab> kafka-console-consumer.sh --topic pings --partition 0 --offset 0
                    backfill pings 2 1 10
                    hashcode a
                    broker stop 1
                    layout
                    broker start 1
                    wait
                    """).endsWith(1);

            assertThat(output)
                    .containsSubsequence("first", "was stopped after 10 s", "line 4 failed", "Wrote 2 records", "97")
                    .containsOnlyOnce(" failed.")
                    .containsPattern("pings +broker 1 \\(down\\)");
        }
    }

    @Test
    void aDataDirectoryOfOneBrokerCanHaveGroupsWhenItIsOpenedAgainAndOnceDamagedNamesItsLog() throws Exception {
        up("--brokers=1", "--data-dir=data")
                .type("kafka-console-producer.sh --topic orders <<EOF\nkept\nEOF\n")
                .endsWith(0);

        assertThat(up("--data-dir=data")
                        .type("kafka-console-consumer.sh --topic orders --group readers"
                                + " --from-beginning --max-messages 1\n")
                        .endsWith(0))
                .contains("kept");
        assertThatAFailedStartLeavesItsLog();
    }

    @Test
    void aClusterThatOnlyServesEndsWhenKafkaHaltsANode() throws Exception {
        try (var up = up("--brokers=1", "--data-dir=data", "--no-prompt")) {
            up.awaitOutput("Files are in");
            String address = up.output().replaceFirst("(?s).*Ready at (\\S+).*", "$1");
            try (Admin admin = Admin.create(Map.of("bootstrap.servers", address))) {
                Path disk = Path.of(admin.describeLogDirs(List.of(1))
                        .allDescriptions()
                        .get()
                        .get(1)
                        .keySet()
                        .iterator()
                        .next());
                Files.move(disk, disk.resolveSibling("gone"));
                Files.createFile(disk);
                admin.createTopics(List.of(new NewTopic("orders", 1, (short) 1)));

                assertThat(up.endsWith(2)).contains("halted", "broker 1");
                admin.close(Duration.ZERO);
            }
        }
    }

    private void assertThatAFailedStartLeavesItsLog() throws Exception {
        try (Stream<Path> files = Files.walk(folder.resolve("data"))) {
            for (Path file :
                    files.filter(found -> found.endsWith("quorum-state")).toList()) {
                Files.writeString(file, "damaged");
            }
        }

        String output = up("--data-dir=data").endsWith(2);

        assertThat(Path.of(output.replaceFirst("(?s).*Kafka's log is (\\S+).*", "$1")))
                .content()
                .contains("quorum-state");
    }

    /**
     * {@code script} gives the lab a real terminal. A build that runs in the background passes on that Ctrl-C is
     * ignored.
     */
    @Test
    void aPersonGetsAPromptAndCtrlCEndsOnlyTheTool() throws Exception {
        String command = "'" + installed.home().resolve("bin/lab") + "' up --brokers=1 --port " + Installed.freePorts();
        try (var up = installed.start(
                folder,
                "env",
                "--default-signal=INT",
                "script",
                "--quiet",
                "--return",
                "--command",
                command,
                "/dev/null")) {
            up.awaitOutput("lab $ ");
            up.type("echo one | tr a-z A-Z | kafka-console-producer.sh --topic pings;"
                            + " kafka-console-consumer.sh --topic pings --partition 0 --offset 0\n")
                    .awaitOutput("ONE");
            up.type("\u0003").awaitOutput("Processed a total of 1 messages");
            await().until(() -> up.output().endsWith("lab $ "));
            up.type("layout\n").awaitOutput("p0*");
            up.type("exit\n").endsWith(0);
        }
    }

    @Test
    void aPersonsOwnShellOutlivesAKilledLab() throws Exception {
        try (var outer = installed.start(
                folder,
                "script",
                "--quiet",
                "--return",
                "--command",
                "HISTFILE=/dev/null bash --norc -i",
                "/dev/null")) {
            outer.type("'" + installed.home().resolve("bin/lab") + "' up --brokers=1 --port " + Installed.freePorts()
                            + "\n")
                    .awaitOutput("lab $ ");
            outer.type("kafka-topics.sh --describe --topic <name>\n").awaitOutput("lab: <name> looks like");
            outer.type("tail -f /dev/null & echo started $((1 + 1))\n").awaitOutput("started 2");
            ProcessHandle lab = outer.process()
                    .descendants()
                    .filter(process -> process.info().commandLine().orElse("").contains("/java ")
                            && process.children().findAny().isPresent())
                    .findFirst()
                    .orElseThrow();
            List<ProcessHandle> started = lab.descendants().toList();

            lab.destroyForcibly();

            await().atMost(Duration.ofMinutes(1))
                    .until(() -> started.stream()
                            .allMatch(process -> process.info().command().isEmpty()));
            outer.type("exit 7\n").endsWith(7);
        }
    }
}
