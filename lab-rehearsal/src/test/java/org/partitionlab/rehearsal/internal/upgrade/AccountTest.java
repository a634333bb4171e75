package org.partitionlab.rehearsal.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;
import org.partitionlab.rehearsal.internal.inside.InsideRelease;
import org.partitionlab.rehearsal.internal.settings.GivenSettings;
import org.partitionlab.rehearsal.internal.settings.GivenSettings.Place;

/** Every key and topic is in the lab's cluster, or is named with a reason. */
class AccountTest {
    private static final ReleaseApi RELEASE = new InsideRelease();
    private static final List<String> PREFIXES = List.of("orders.", "_", "__", "rehearsal-", "__consumer_offsets");
    private static final List<String> RESERVED =
            List.of("__consumer_offsets", "__transaction_state", "__share_group_state", FirstStart.PLAIN_TOPIC);
    private static final Map<String, String> TOPIC_KEYS = Map.of(
            "segment.bytes", "10",
            "retention.ms", "86400000",
            "min.insync.replicas", "2",
            "cleanup.policy", "compact",
            "remote.storage.enable", "true",
            "leader.replication.throttled.replicas", "*",
            "vendor.tier", "gold");
    private static final Map<String, String> ODD_KEYS = Map.of(
            "vendor.pin", "CANARY",
            "vendor.url", "https://a:CANARY@vendor.invalid",
            "ssl.keystore.key", "CANARY",
            "listener.name.a.plain.sasl.jaas.config", "M required p=\"CANARY\";",
            "broker.rack", "${file:CANARY}",
            "create.topic.policy.class.name", "com.example.Policy",
            "default.replication.factor", "5",
            "min.insync.replicas", "2",
            "log.cleaner.threads", "4");

    static IntStream seeds() {
        return IntStream.range(0, 25);
    }

    private static Map<String, String> some(Map<String, String> all, double share, Random random) {
        Map<String, String> some = new HashMap<>();
        all.keySet().stream()
                .sorted()
                .filter(key -> random.nextDouble() < share)
                .forEach(key -> some.put(key, all.get(key)));
        return some;
    }

    private static Map<String, String> settings(Random random) {
        Map<String, String> defaults = new HashMap<>();
        RELEASE.settings(SettingKind.BROKER).forEach((key, definition) -> {
            if (!definition.defaultValue().isEmpty() && !key.matches(".*listener.*|broker\\.id")) {
                defaults.put(key, definition.defaultValue());
            }
        });
        Map<String, String> settings = some(defaults, random.nextDouble() / 2, random);
        settings.putAll(some(ODD_KEYS, 0.5, random));
        return settings;
    }

    private static UserCluster generated(Random random) {
        List<GivenSettings.Entry> entries = new ArrayList<>();
        for (Place place : Place.values()) {
            for (String node : List.of("1", "2")) {
                settings(random).forEach((key, value) -> entries.add(new GivenSettings.Entry(node, place, key, value)));
            }
        }
        List<String> names = new ArrayList<>(RESERVED);
        IntStream.range(0, random.nextInt(2 * TopicGrouping.MOST_KINDS))
                .forEach(number -> names.add(PREFIXES.get(random.nextInt(PREFIXES.size())) + number));
        Map<String, UserCluster.Topic> read = new HashMap<>();
        List<String> unread = new ArrayList<>();
        for (String name : names) {
            Map<String, String> own = some(TOPIC_KEYS, 0.4, random);
            own.put("flush.ms", "" + random.nextInt(200));
            if (random.nextInt(20) == 0) {
                unread.add(name);
            } else {
                read.put(name, new UserCluster.Topic(1 + random.nextInt(5), own));
            }
        }
        return new UserCluster(
                new GivenSettings(entries, List.of()),
                random.nextBoolean() ? null : Users.file(settings(random)),
                new UserCluster.Topics(read, unread, random.nextBoolean()),
                null,
                List.of());
    }

    /** Until a cluster has started, these are the ones that it is to be given. */
    private static List<String> names(Checked checked, Part part, boolean awaited) {
        return checked.uses().stream()
                .filter(use -> use.part() == part && use.why().equals(Account.NOT_REACHED) == awaited)
                .flatMap(use -> use.names().stream())
                .toList();
    }

    private static List<String> all(Checked checked, Part part) {
        List<String> all = new ArrayList<>(names(checked, part, true));
        all.addAll(names(checked, part, false));
        return all;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void eachKeyAndEachTopicIsUsedOrHasAReasonAndNoSecretGetsOut(int seed) {
        UserCluster user = generated(new Random(seed));

        Checked checked = Checked.of(RELEASE, RELEASE, user);

        Setup setup = checked.setup().orElseThrow();
        assertThat(checked.uses()).allMatch(use -> use.rehearsed() || !use.why().isBlank());
        for (Part part : Part.OF_NODES) {
            assertThat(all(checked, part))
                    .containsExactlyInAnyOrderElementsOf(user.settings(part).keySet());
            assertThat(names(checked, part, true)).containsExactlyInAnyOrderElementsOf(setup.keysOf(part));
        }
        List<String> given = new ArrayList<>(user.topics().read().keySet());
        given.addAll(user.topics().unread());
        assertThat(all(checked, Part.TOPICS)).containsExactlyInAnyOrderElementsOf(given);
        assertThat(names(checked, Part.TOPICS, true)).isEqualTo(TopicGroup.membersOf(setup.topics()));
        assertThat(setup.topics())
                .extracting(TopicGroup::name)
                .doesNotHaveDuplicates()
                .noneMatch(RESERVED::contains);
        assertThat(List.of(
                                setup,
                                checked.uses(),
                                checked.findings(),
                                checked.notes().remarks())
                        .toString())
                .doesNotContain("CANARY");

        checked.notes().account().rehearsed(Part.TOPICS, TopicGroup.membersOf(setup.topics()));
        List<String> explained = checked.uses().stream()
                .filter(use -> use.part() == Part.TOPIC_KEYS && !use.why().isEmpty())
                .flatMap(use -> use.names().stream())
                .toList();
        for (TopicGroup group : setup.topics()) {
            group.members()
                    .forEach(name -> assertThat(
                                    user.topics().read().get(name).settings().keySet())
                            .allMatch(key -> group.topic().settings().containsKey(key) || explained.contains(key)));
        }
        assertThat(checked.findings().stream().flatMap(finding -> finding.topics().stream()))
                .as("A refused value is found also beyond the limit of kinds")
                .containsExactlyInAnyOrderElementsOf(user.topics().read().keySet().stream()
                        .filter(name ->
                                user.topics().read().get(name).settings().containsKey("segment.bytes"))
                        .toList());
    }

    @Test
    void whatNoClusterWasSeenToHaveIsNotCalledRehearsed() {
        Account account = new Account(Users.with(Map.of("a.a", "1", "b.b", "2")));

        account.rehearsed(Part.BROKERS, List.of("a.a"));

        assertThat(account.uses())
                .containsExactly(
                        new UpgradeReport.Use(Part.BROKERS, true, "", List.of("a.a")),
                        new UpgradeReport.Use(Part.BROKERS, false, Account.NOT_REACHED, List.of("b.b")));
    }

    @Test
    void aDescribedValueThatTheBrokersExplainIsInherited() {
        Map<String, String> brokers = Map.of("min.insync.replicas", "2", "log.cleanup.policy", "compact");
        Map<String, UserCluster.Topic> topics =
                Map.of("a", new UserCluster.Topic(3, Map.of("min.insync.replicas", "2", "cleanup.policy", "delete")));

        Checked text =
                Checked.of(RELEASE, RELEASE, Users.with(brokers, new UserCluster.Topics(topics, List.of(), true)));
        Checked live =
                Checked.of(RELEASE, RELEASE, Users.with(brokers, new UserCluster.Topics(topics, List.of(), false)));

        assertThat(text.setup().orElseThrow().topics().get(0).topic().settings())
                .containsOnlyKeys("cleanup.policy");
        assertThat(text.notes().remarks()).anyMatch(remark -> remark.contains("cannot prove this"));
        assertThat(live.setup().orElseThrow().topics().get(0).topic()).isEqualTo(topics.get("a"));
    }
}
