package org.partitionlab.course.internal.judge;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.partitionlab.cluster.internal.compat.EffectiveSettings;
import org.partitionlab.course.internal.judge.Permits.Aspect;
import org.partitionlab.support.internal.Guarantees;

/**
 * What must hold even of settings that the answer may choose. Each rule gives its breaches, in words for the student.
 */
public record SettingBounds(JudgedRun run) {
    /** Below these, Kafka may delete records while the check runs, and so luck would decide the verdict. */
    private static final Map<String, String> LEAST_RETENTION =
            Map.of("retention.ms", "" + Duration.ofHours(1).toMillis(), "retention.bytes", "" + (1 << 20));

    private static final String NUMBER = "\\d{1,18}";

    /** What says which node it is, and where. */
    private static final Pattern OWN_TO_A_NODE = Pattern.compile(
            "node\\.id|broker\\.(id|rack)|process\\.roles|.*log\\.dirs?|controller\\.quorum\\.voters|.*listener.*");

    /** Whether a topic's key guards records less well, or refuses more of them, on any broker. */
    static boolean isWorse(String key, List<String> was, List<String> now) {
        return IntStream.range(0, was.size())
                .anyMatch(at -> Guarantees.isWeaker(key, was.get(at), now.get(at))
                        || Guarantees.refusesMore(key, was.get(at), now.get(at)));
    }

    /**
     * Each key in a node's file that the answer had no reason to set so.
     *
     * @param usual the file of a node that the answer had no say in
     * @param asked whether the task asks for a key
     */
    public static Stream<String> unaskedIn(
            Map<String, String> file, String node, Map<String, String> usual, Predicate<String> asked) {
        var own = new EffectiveSettings(file::get);
        var others = new EffectiveSettings(usual::get);
        var kafkas = new EffectiveSettings(key -> null);
        List<String> found = new ArrayList<>();
        new TreeMap<>(file).forEach((key, value) -> {
            if (asked.test(key)
                    || !EffectiveSettings.isKnown(key)
                    || OWN_TO_A_NODE.matcher(key).matches()) {
                return;
            }
            String has = own.ofBroker(key);
            Optional<String> forTopics = EffectiveSettings.topicKeyOf(key);
            if (forTopics.isPresent()) {
                forTopics
                        .filter(topicKey -> isWorse(topicKey, List.of(others.ofBroker(key)), List.of(has)))
                        .ifPresent(topicKey ->
                                found.add(Reasons.set(key, value, node) + " " + Reasons.effectOf(topicKey)));
            } else if (!isAtLeast(has, others.ofBroker(key)) && !isAtLeast(has, kafkas.ofBroker(key))) {
                found.add(Reasons.set(key, value, node) + Reasons.NOT_ASKED);
            }
        });
        return found.stream();
    }

    private static boolean isAtLeast(String value, String usual) {
        return value.equals(usual)
                || (value.matches(NUMBER) && usual.matches(NUMBER) && Long.parseLong(value) > Long.parseLong(usual));
    }

    Stream<String> ofNewBrokers() {
        Set<Integer> atFirst = run.evidence.first().brokers().keySet();
        Map<String, String> usual = atFirst.stream()
                .map(run::fileOf)
                .filter(file -> !file.isEmpty())
                .findFirst()
                .orElse(Map.of());
        return run.evidence.last().brokers().keySet().stream()
                .filter(id -> !atFirst.contains(id))
                .flatMap(id -> unaskedIn(
                        run.fileOf(id),
                        "broker " + id,
                        usual,
                        key -> run.permits.allows(Aspect.NEW_BROKER_SETTING, key)));
    }

    Stream<String> ofTopicsIn(State state) {
        return state.settings().entrySet().stream()
                .filter(own -> own.getKey().kind() == Setting.Kind.TOPIC
                        && state.topics().containsKey(own.getKey().owner())
                        && isOutOfBounds(own.getKey(), own.getValue(), state))
                .map(own -> Reasons.set(
                                own.getKey().key(), own.getValue(), own.getKey().place()) + " "
                        + Reasons.effectOf(own.getKey().key()));
    }

    private boolean isOutOfBounds(Setting setting, String value, State state) {
        String topic = setting.owner();
        JudgedRun.Owner owner = run.ownerOf(topic, state);
        if (owner == JudgedRun.Owner.SCRATCH
                || (owner == JudgedRun.Owner.FOUND
                        && value.equals(run.evidence.first().settings().get(setting)))) {
            return false;
        }
        List<String> now = run.effective(setting, state);
        if (!run.permits.allows(Aspect.TOPIC_SETTING, topic, setting.key())) {
            return owner == JudgedRun.Owner.ADDED && isWorse(setting.key(), run.effective(setting, state, null), now);
        }
        String least = LEAST_RETENTION.get(setting.key());
        return least != null
                && !run.permits.allows(Aspect.OLD_RECORDS, topic)
                && isWorse(setting.key(), Collections.nCopies(now.size(), least), now);
    }

    Stream<String> leftBehind() {
        State first = run.evidence.first();
        State last = run.evidence.last();
        return Stream.concat(last.settings().keySet().stream(), first.settings().keySet().stream())
                .filter(setting -> !Objects.equals(
                        first.settings().get(setting), last.settings().get(setting)))
                .filter(setting ->
                        setting.kind() != Setting.Kind.TOPIC || last.topics().containsKey(setting.owner()))
                .flatMap(setting -> leftBehind(setting, first, last).stream());
    }

    private Optional<String> leftBehind(Setting setting, State first, State last) {
        String value = last.settings().get(setting);
        String left = setting.place() + ": " + (value == null ? setting.key() : Reasons.shown(setting.key(), value));
        if (setting.isThrottle()) {
            return value == null || run.permits.allows(Aspect.THROTTLES)
                    ? Optional.empty()
                    : Optional.of("A throttle is left behind on " + left
                            + ". It would slow down later copies. Once every move is complete, --verify removes it.");
        }
        boolean passing = setting.kind() == Setting.Kind.TOPIC
                ? run.permits.allows(Aspect.PASSING_SETTING, setting.owner(), setting.key())
                : Excuses.THREADS.contains(setting.key()) && run.permits.allows(Aspect.MORE_THREADS);
        return passing && !run.effective(setting, first).equals(run.effective(setting, last))
                ? Optional.of("A temporary setting is left behind on " + left + ". Put it back as it was.")
                : Optional.empty();
    }
}
