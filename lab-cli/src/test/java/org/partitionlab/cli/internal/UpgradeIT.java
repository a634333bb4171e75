package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.internal.bridge.NodeHost;
import org.partitionlab.cluster.internal.bridge.NodeRun;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.cluster.internal.release.ReleaseLoader;
import org.partitionlab.rehearsal.internal.settings.GivenSettings;
import org.partitionlab.rehearsal.internal.upgrade.UpgradeReport;
import org.partitionlab.support.internal.JavaCommand;
import org.partitionlab.support.internal.JsonFormat;

/** {@code upgrade} from the unpacked package. */
class UpgradeIT {

    private static final String PLAIN_LOGIN = "org.apache.kafka.common.security.plain.PlainLoginModule";

    @TempDir
    static Path shared;

    private static Installed installed;

    @TempDir
    Path folder;

    @TempDir
    Path users;

    @BeforeAll
    static void unpack() throws Exception {
        installed = Installed.in(shared);
        Path libs = Files.createDirectories(shared.resolve("old kafka/libs"));
        for (Path jar : new KafkaRelease("3.9.2").classPath()) {
            if (jar.startsWith(System.getProperty("lab.repository"))
                    && !JavaCommand.ownClassPath().contains(jar)) {
                Files.copy(jar, libs.resolve(jar.getFileName()));
            }
        }
    }

    /** The dynamic default is what the report advises against the weaker min.insync.replicas. */
    @Test
    @Tag("exhaustive")
    void aRunningClustersPinnedSettingHoldsThroughAWholeRehearsal() throws Throwable {
        rehearseARunningCluster(upgrade -> {
            assertThat(upgrade.endsWith(0))
                    .contains("Your topics: 1,", " 0 lost, 0 doubled", "Its group is zoo", "Nothing broke")
                    .doesNotContain("CANARY");
            PageAudit.of(folder.resolve("target/upgrade/upgrade.html"));
        });
    }

    @Test
    void aRunningClusterIsReadWithTheLoginInKafkaOptsAndAnInterruptLeavesNothingBehind() throws Throwable {
        rehearseARunningCluster(upgrade -> {
            upgrade.awaitOutput("Roll the brokers");

            upgrade.process().toHandle().destroy();

            assertThat(upgrade.endsWith(143))
                    .containsSubsequence("Roll the controllers", "survived: ")
                    .doesNotContain("BROKE", "defect", "CANARY");
            assertThat(installed.temporary()).isDirectoryNotContaining("glob:**/partition-lab-*");
            assertThat(folder).isEmptyDirectory();
        });
    }

    /** The defaults are those of a whole rehearsal, and have long names and values. */
    @Test
    void theChangedDefaultsCanBeReadOnAPhone() throws Exception {
        JsonNode released = JsonFormat.MAPPER.readTree(
                Path.of("../config/released/formats/eb953b6/upgrade.json").toFile());
        var defaults = List.of(
                JsonFormat.MAPPER.treeToValue(released.get("changedDefaults"), UpgradeReport.ChangedDefault[].class));

        new UpgradeReport(
                        2, "3.9.2", "4.4.0", "", 0, 0, List.of(), List.of(), List.of(), defaults, "", null, null,
                        List.of(), List.of())
                .write(folder);

        assertThat(folder.resolve("upgrade.html")).content().contains("9223372036854775807 → 3600000");
        PageAudit.of(Files.move(folder.resolve("upgrade.html"), folder.resolve("defaults.html")));
    }

    @Test
    void theReportsGoToTheWorkingFolderAndWhatBrokeGivesStatusOne() throws Exception {
        Path settings = Files.writeString(users.resolve("server.properties"), "zookeeper.connect=zk.invalid:2181\n");

        assertThat(installed
                        .lab(folder, "upgrade", shared.resolve("old kafka"), "4.4.0", "--settings", settings)
                        .endsWith(1))
                .contains("has no ZooKeeper mode", "Report: target/upgrade/upgrade.html");
        PageAudit.of(folder.resolve("target/upgrade/upgrade.html"));
    }

    /** Also holds that the user's cluster is left as it was. */
    private void rehearseARunningCluster(ThrowingConsumer<Installed.Running> check) throws Throwable {
        int port = Installed.freePorts();
        Path settings = Files.writeString(users.resolve("server.properties"), "min.insync.replicas=2\n");
        Path login = Files.writeString(
                users.resolve("jaas.conf"),
                "KafkaClient { " + PLAIN_LOGIN + " required username=\"ops\" password=\"CANARY\"; };");
        Path client = Files.writeString(
                users.resolve("client.properties"), "security.protocol=SASL_PLAINTEXT\nsasl.mechanism=PLAIN\n");
        NodeHost old = ReleaseLoader.hostOf(shared.resolve("old kafka").toString());
        Path file = Files.writeString(users.resolve("real.properties"), """
                node.id=1
                process.roles=broker,controller
                listeners=PLAINTEXT://127.0.0.1:%d,CONTROLLER://127.0.0.1:%d,SASL_PLAINTEXT://127.0.0.1:%d
                listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_PLAINTEXT:SASL_PLAINTEXT
                sasl.enabled.mechanisms=PLAIN
                listener.name.sasl_plaintext.plain.sasl.jaas.config=%s required user_ops="CANARY";
                controller.listener.names=CONTROLLER
                controller.quorum.voters=1@127.0.0.1:%2$d
                log.dirs=%s
                """.formatted(
                        port, port + 1, port + 2, PLAIN_LOGIN, users.resolve("data")));
        NodeRun real = old.start(
                "the user's node",
                GivenSettings.read(file).inForce(),
                users,
                new NodeHost.Format(Uuid.randomUuid().toString(), List.of()));
        real.started().get();
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", "127.0.0.1:" + port))) {
            admin.incrementalAlterConfigs(Map.of(
                            new ConfigResource(ConfigResource.Type.BROKER, ""),
                            List.of(new AlterConfigOp(
                                    new ConfigEntry("min.insync.replicas", "2"), AlterConfigOp.OpType.SET))))
                    .all()
                    .get();
            admin.createTopics(
                            List.of(new NewTopic("orders", 1, (short) 1).configs(Map.of("cleanup.policy", "compact"))))
                    .all()
                    .get();

            try (var upgrade = installed.start(
                    folder,
                    "env",
                    "KAFKA_OPTS=-Djava.security.auth.login.config=" + login,
                    "CLASSPATH=" + shared.resolve("old kafka/libs/*"),
                    installed.home().resolve("bin/lab"),
                    "upgrade",
                    shared.resolve("old kafka"),
                    "4.4.0",
                    "--settings",
                    settings,
                    "--bootstrap-server",
                    "127.0.0.1:" + (port + 2),
                    "--command-config",
                    client,
                    "--consumer",
                    Zoo.named("java-consumer").command())) {
                check.accept(upgrade);
            }

            assertThat(admin.listTopics().names().get()).containsExactly("orders");
        } finally {
            real.end(false).get();
        }
    }

    @Test
    void whatIsNoReleaseIsNamed() throws Exception {
        assertThat(installed.lab(folder, "diff", folder, "4.4.0").endsWith(2))
                .contains("is not one unpacked Apache Kafka");
        assertThat(installed
                        .lab(folder, "upgrade", "4.4.0", shared.resolve("old kafka"))
                        .endsWith(2))
                .contains("older release first");
        assertThat(installed.lab(folder, "diff", "3.8.1", "4.4.0").endsWith(2)).contains("too old");
    }

    @Test
    void thePackageFetchesAVersionWithMaven() throws Exception {
        assertThat(installed.lab(folder, "diff", "3.9.2", "4.4.0").endsWith(0)).contains("linger.ms");
    }
}
