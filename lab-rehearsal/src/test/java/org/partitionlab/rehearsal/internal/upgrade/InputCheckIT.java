package org.partitionlab.rehearsal.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.rehearsal.internal.TestedReleases;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.run.Finding;
import org.partitionlab.rehearsal.internal.settings.GivenSettings;
import org.partitionlab.support.internal.LabException;

/** It starts no cluster, but Maven has to fetch the older release. */
class InputCheckIT {
    private final ReleaseApi from = TestedReleases.OLDEST;
    private final ReleaseApi to = TestedReleases.NEWEST;

    @TempDir
    Path folder;

    private static UserCluster sample(String name) {
        return with(GivenSettings.read(Path.of("src/test/resources/settings", name)));
    }

    private static UserCluster with(GivenSettings brokers) {
        return new UserCluster(brokers, null, UserCluster.Topics.NONE, null, List.of());
    }

    private GivenSettings lines(String lines) throws IOException {
        return GivenSettings.read(Files.writeString(folder.resolve("given"), lines.replace(" & ", "\n")));
    }

    private Checked check(UserCluster user) {
        return Checked.of(from, to, user);
    }

    private static Finding onlyBroken(Checked checked) {
        assertThat(checked.findings()).extracting(Finding::severity).containsExactly(Finding.Severity.BROKE);
        return checked.findings().get(0);
    }

    @Test
    void zooKeeperIsFoundInAFileInAMigrationAndInARunningCluster() throws IOException {
        UserCluster.Live noFeatures = new UserCluster.Live("", Map.of());
        for (UserCluster user : List.of(
                sample("zookeeper.properties"),
                with(lines("broker.id=1 & zookeeper.session.timeout.ms=18000")),
                with(lines("KAFKA_ZOOKEEPER_CONNECT=${ZK}")),
                with(lines("process.roles=controller & zookeeper.metadata.migration.enable=true")),
                new UserCluster(GivenSettings.NONE, null, UserCluster.Topics.NONE, noFeatures, List.of()))) {
            Checked checked = check(user);

            assertThat(onlyBroken(checked).what()).contains("4.4.0 has no ZooKeeper mode");
            assertThat(onlyBroken(checked).advice()).startsWith("Migrate to KRaft");
            assertThat(checked.setup()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "trailing-comma.properties, log.dirs",
        "left-out-setting.properties, remote.log.manager.copier.thread.pool.size"
    })
    void aKeyThatIsNotRehearsedIsValidatedAllTheSame(String file, String key) {
        Finding finding = onlyBroken(check(sample(file)));

        assertThat(finding.keys()).containsExactly(key);
        assertThat(finding.kafkaSaid()).contains(key);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            listeners=PLAINTEXT://:9092,                                 | listeners
            advertised.listeners=A://a.invalid:1, & inter.broker.listener.name=A | advertised.listeners
            listener.name.a.ssl.enabled.protocols=TLSv1.3,               | listener.name.a.ssl.enabled.protocols
            process.roles=broker,controller & num.replica.fetchers=0     | num.replica.fetchers
            group.coordinator.rebalance.protocols=classic,unknown        | group.coordinator.rebalance.protocols
            cordoned.log.dirs=/elsewhere                                 | cordoned.log.dirs
            authorizer.class.name=kafka.security.authorizer.AclAuthorizer | authorizer.class.name
            listeners=${env:L} & log.dirs=/a,,/b                         | log.dirs
            """)
    void oneCauseIsOneFindingThatNamesItsKey(String file, String key) throws IOException {
        assertThat(onlyBroken(check(with(lines(file)))).keys()).contains(key);
    }

    @Test
    void eachOfSeveralCausesIsFoundAndTheRestIsRehearsed() throws IOException {
        Checked checked =
                check(with(lines("log.dirs=/a, & log.segment.bytes=1000 & cordoned.log.dirs=/b & num.partitions=2")));

        assertThat(checked.findings())
                .flatMap(Finding::keys)
                .containsExactly("log.dirs", "log.segment.bytes", "cordoned.log.dirs");
        assertThat(checked.setup().orElseThrow().of(Part.BROKERS)).containsOnlyKeys("num.partitions");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "process.roles=broker & zookeeper.connect=zk.invalid:2181",
                "process.roles=broker,controller & node.id=3",
                "controller.quorum.voters=5@c.invalid:9093 & process.roles=controller",
                "listeners=IN://:1,CONTROLLER://:2 & inter.broker.listener.name=IN",
                "broker.id=1 & listeners=SSL://:1 & security.inter.broker.protocol=SSL",
                "listeners=A://0.0.0.0:1 & advertised.listeners=A://${HOST}:1 & inter.broker.listener.name=A",
                "queued.max.bytes=1000 & socket.request.max.bytes=${env:MOST}",
                "log.cleanup.policy=delete,delete",
                "principal.builder.class=com.example.Builder & create.topic.policy.class.name=Policy",
                "config.providers=p & config.providers.p.class=com.example.Provider & num.partitions=${p:a}"
            })
    void aPartOfAFileThatBothReleasesRunOnHasNoFinding(String file) throws IOException {
        assertThat(check(with(lines(file))).findings()).isEmpty();
    }

    @Test
    void validationTouchesNoAddressAndRunsNoProvider() throws IOException {
        try (ServerSocketChannel taken = ServerSocketChannel.open()) {
            taken.bind(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0))
                    .configureBlocking(false);
            // The provider would fail, since its file is not there.
            String file = """
                    listeners=PLAINTEXT://127.0.0.1:%d
                    controller.quorum.voters=1@127.0.0.1:%1$d
                    config.providers=file
                    config.providers.file.class=org.apache.kafka.common.config.provider.FileConfigProvider
                    broker.rack=${file:%s:rack}
                    """.formatted(taken.socket().getLocalPort(), folder.resolve("absent"));

            assertThat(check(with(lines(file))).findings()).isEmpty();
            assertThat(taken.accept()).isNull();
        }
    }

    @Test
    void aProductionFileLosesAClassAndShowsNoSecret() {
        UserCluster user = sample("production.properties");

        Checked checked = check(user);

        assertThat(onlyBroken(checked).what()).contains("secured.OAuthBearerValidatorCallbackHandler");
        assertThat(checked.uses())
                .flatMap(UpgradeReport.Use::names)
                .containsExactlyInAnyOrderElementsOf(user.brokers().inForce().keySet());
        assertThat(checked.setup().orElseThrow().of(Part.BROKERS)).containsOnlyKeys("min.insync.replicas");
        List<IgnoredKey> ignored = IgnoredKey.in(user, from, to);
        assertThat(ignored).extracting(IgnoredKey::why).hasSize(3).containsOnly("Unknown to 3.9.2 too.");
        assertThat(List.of(checked.findings(), checked.uses(), checked.notes().remarks(), ignored)
                        .toString())
                .doesNotContain("CANARY");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "num.partitions=3 ssl.key.password=CANARY",
                "delegation.token.expiry.time.ms=CANARY",
                "listeners=PLAINTEXT://user:CANARY@host.invalid"
            })
    void aSecretThatKafkaQuotesIsHidden(String file) {
        assertThatThrownBy(() -> check(with(lines(file))))
                .isInstanceOf(LabException.class)
                .hasMessageContaining("[hidden]")
                .hasMessageNotContaining("CANARY");
    }

    @Test
    void eachBrokersFileAndEachDynamicSettingIsValidated() {
        GivenSettings given = new GivenSettings(
                List.of(
                        new GivenSettings.Entry("1", GivenSettings.Place.FILE, "log.dirs", "/a"),
                        new GivenSettings.Entry("2", GivenSettings.Place.FILE, "log.dirs", "/a,"),
                        new GivenSettings.Entry("2", GivenSettings.Place.ALL_BROKERS, "log.segment.bytes", "1000")),
                List.of());

        List<Finding> findings = check(with(given)).findings();

        assertThat(findings).flatMap(Finding::keys).containsExactly("log.dirs", "log.segment.bytes");
        assertThat(findings.get(1).command()).endsWith("--broker-defaults --delete-config log.segment.bytes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"__heartbeat", "__consumer_offsets", "__transaction_state", "__share_group_state"})
    void aTopicCountsWhateverItsName(String name) {
        Map<String, UserCluster.Topic> topics =
                Map.of(name, new UserCluster.Topic(3, Map.of("segment.bytes", "10000")));

        Checked checked = check(Users.with(Map.of(), new UserCluster.Topics(topics, List.of(), true)));

        assertThat(onlyBroken(checked).topics()).containsExactly(name);
        assertThat(TopicGroup.membersOf(checked.setup().orElseThrow().topics())).containsExactly(name);
    }

    @Test
    void aRefusedValueThatTopicsOnlyInheritIsOneFinding() {
        Map<String, UserCluster.Topic> topics = Map.of("a", new UserCluster.Topic(3, Map.of("segment.bytes", "10000")));

        Checked checked = check(
                Users.with(Map.of("log.segment.bytes", "10000"), new UserCluster.Topics(topics, List.of(), true)));

        assertThat(onlyBroken(checked).keys()).containsExactly("log.segment.bytes");
    }

    @Test
    void theLabsOwnSettingsLeaveRoomForTheCleanersThreads() {
        Setup setup = check(sample("cleaner-threads.properties")).setup().orElseThrow();
        Map<String, String> node = new HashMap<>(Map.of(
                "process.roles", "broker",
                "node.id", "1",
                "controller.listener.names", "CONTROLLER",
                "controller.quorum.voters", "2@127.0.0.1:1"));
        node.putAll(setup.pinned());
        node.putAll(setup.of(Part.BROKERS));

        assertThat(node).containsEntry("log.cleaner.threads", "2");
        assertThat(from.refusalOfFile(node)).isEmpty();
        assertThat(to.refusalOfFile(node)).isEmpty();
    }
}
