package org.partitionlab.rehearsal.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.rehearsal.internal.TestedReleases;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.support.internal.LabException;

class RehearsalIT {
    @TempDir
    Path folder;

    private UpgradeReport rehearse(UserCluster user) throws Exception {
        return new Rehearsal(TestedReleases.OLDEST, TestedReleases.NEWEST, user, null, line -> {}).run(folder);
    }

    @Test
    void oneRunFindsEachTrap() throws Exception {
        UpgradeReport report = rehearse(Traps.cluster());

        Traps.assertFound(report);
        assertThat(UpgradeReport.JSON.read(folder.resolve("upgrade.json"))).isEqualTo(report);
        assertThat(folder.toFile().listFiles())
                .hasSize(3)
                .allSatisfy(file -> assertThat(file).content().doesNotContain("hunter2"));
    }

    @Test
    void aValueThatTheOlderReleaseRefusesMeansThatItCannotRun() {
        assertThatThrownBy(() -> rehearse(Users.with(Map.of("log.retention.hours", "long"))))
                .isInstanceOf(LabException.class)
                .hasMessageContaining("Kafka 3.9.2 itself refuses the brokers' settings")
                .hasMessageContaining("Invalid value long for configuration log.retention.hours");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aStartThatFailsOnlyWithTlsOnIsSeen() {
        UserCluster user = Users.with(Map.of(
                "listeners",
                "SSL://:9092",
                "security.inter.broker.protocol",
                "SSL",
                "ssl.keymanager.algorithm",
                "IbmX509"));

        assertThatThrownBy(() -> rehearse(user))
                .isInstanceOf(LabException.class)
                .hasMessageContainingAll("could not start a cluster on 3.9.2", "IbmX509");
    }

    @Test
    void aZooKeeperClusterIsNotRehearsedAsIfItHadMigrated() throws Exception {
        UpgradeReport report = rehearse(Users.with(Map.of("zookeeper.connect", "zk.invalid:2181")));

        assertThat(report.exitStatus()).isOne();
        assertThat(report.text())
                .contains("has no ZooKeeper mode", "Records: none were written.")
                .doesNotContain("Nothing broke", "worked");
        assertThat(UpgradeReport.JSON.read(folder.resolve("upgrade.json"))).isEqualTo(report);
    }

    private static TopicGroup topic(String name, String key, String value) {
        return new TopicGroup(name, new UserCluster.Topic(3, Map.of(key, value)), List.of(name));
    }

    /** The searches of {@link FindingsTest} are its quick twins. */
    @Test
    @Tag("exhaustive")
    void aSearchFindsEachTopicThatStopsABrokerAndLeavesTheOthersAsTheyWere() throws Exception {
        TopicGroup tiny = topic("tiny", "segment.bytes", "10000");
        TopicGroup small = topic("small", "segment.bytes", "500000");
        TopicGroup brief = topic("brief", "retention.ms", "3600000");
        TopicGroup roomy = topic("roomy", "segment.bytes", "2000000");
        List<TopicGroup> all = List.of(brief, tiny, small, roomy);
        ReleaseApi from = TestedReleases.OLDEST;
        ReleaseApi to = TestedReleases.NEWEST;
        try (RealCluster cluster = new RealCluster(null)) {

            Checked checked = Checked.of(from, to, Users.with(Map.of(), Checked.topics(all)));
            new FirstStart(cluster, checked.setup().orElseThrow(), from, checked.notes()).run(new ArrayList<>(all));
            RolledNode broker = cluster.brokers().get(0);
            TopicSearch search = new TopicSearch(cluster, broker, to);

            assertThat(search.culpritsAmong(all)).containsExactly(tiny, small);

            assertThat(cluster.restart(broker, to)).isEmpty();
            assertThat(cluster.awaitWhole()).isTrue();
            var settings = cluster.admin()
                    .describeConfigs(List.of(brief.resource(), roomy.resource()))
                    .all()
                    .get();
            assertThat(settings.get(brief.resource()).get("retention.ms").value())
                    .isEqualTo("3600000");
            assertThat(settings.get(roomy.resource()).get("segment.bytes").value())
                    .isEqualTo("2000000");

            cluster.stop(broker);
            TopicGroup late = topic("late", "segment.bytes", "10000");
            TopicGroup old = topic("old", "message.format.version", "2.8");
            cluster.admin()
                    .createTopics(List.of(late.newTopic(), old.newTopic()))
                    .all()
                    .get();
            assertThat(search.culpritsAmong(List.of(brief, roomy)))
                    .as("The cause is none of these")
                    .isEmpty();

            for (RolledNode controller : cluster.controllers()) {
                assertThat(cluster.restart(controller, to)).isEmpty();
            }
            assertThat(search.culpritsAmong(List.of(old, late, roomy)))
                    .as("The new controller takes back neither old's key nor late's value")
                    .containsExactly(late);
        }
    }
}
