package org.partitionlab.course.internal.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The one judge of harm, for tasks and drills. It denies by default: each {@link Change} is harm unless {@link Excuses}
 * covers it, and what is excused must still keep within bounds. It asks no cluster.
 */
public final class Judge {
    /** Joins a second reason to a first. */
    public static final String ALSO = "\nAlso: ";

    private Judge() {}

    /**
     * The most telling harm of one run.
     *
     * @param reason what it is, in words for the student
     * @param ruinous true if the cluster is no longer fit for the task's own requirements
     */
    public record Harm(String reason, boolean ruinous) {}

    private record Step(Change change, State before, State after) {
        boolean canRuin() {
            return change instanceof Change.BrokerStarted
                    || change instanceof Change.BrokerStopped
                    || change instanceof Change.BrokerCrashed
                    || change instanceof Change.BrokerUnregistered
                    || change instanceof Change.ControllerStopped
                    || change instanceof Change.ControllerCrashed
                    || change instanceof Change.ControllerFormatted
                    || change instanceof Change.TopicDeleted
                    // These can stall the check's own clients.
                    || (change instanceof Change.SettingChanged changed
                            && Set.of(Setting.Kind.QUOTA, Setting.Kind.ACL)
                                    .contains(changed.setting().kind()));
        }
    }

    /** Causes come before their effects: a retention that was cut, before the records that it cost. */
    public static Optional<Harm> harmIn(JudgedRun run) {
        if (run.permits.allows(Permits.Aspect.ANYTHING)) {
            return Optional.empty();
        }
        List<Step> steps = stepsOf(run.evidence);
        var brokers = new BrokerBounds(run);
        var replicas = new ReplicaBounds(run);
        var settings = new SettingBounds(run);
        Optional<String> ruin = firstOf(List.of(
                () -> steps.stream()
                        .filter(Step::canRuin)
                        .flatMap(step ->
                                Stream.concat(unexcused(step, run), brokers.of(step.change, step.before, step.after))),
                () -> steps.stream().flatMap(step -> brokers.offline(step.change, step.after)),
                () -> run.evidence.ended()
                        ? Stream.concat(brokers.leftDown(), brokers.controllersLeftDown())
                        : Stream.empty()));
        Supplier<Stream<String>> lesser =
                () -> steps.stream().filter(step -> !step.canRuin()).flatMap(step -> unexcused(step, run));
        if (ruin.isPresent()) {
            // It may be the cause, as a move to a broker is when that broker is then stopped.
            String also = lesser.get().findFirst().map(ALSO::concat).orElse("");
            return Optional.of(new Harm(ruin.get() + also, true));
        }
        Optional<String> harm = firstOf(List.of(
                () -> run.evidence.states().stream().flatMap(settings::ofTopicsIn),
                lesser,
                replicas::onTheWay,
                settings::ofNewBrokers));
        if (harm.isEmpty() && run.evidence.ended()) {
            harm = firstOf(List.of(replicas::atTheEnd, settings::leftBehind, brokers::applicationsLeftStopped));
        }
        return harm.map(reason -> new Harm(reason, false));
    }

    private static List<Step> stepsOf(Evidence evidence) {
        List<Step> steps = new ArrayList<>();
        for (int at = 1; at < evidence.states().size(); at++) {
            State before = evidence.states().get(at - 1);
            State after = evidence.states().get(at);
            Change.between(before, after).forEach(change -> steps.add(new Step(change, before, after)));
        }
        evidence.besides().forEach(change -> steps.add(new Step(change, evidence.first(), evidence.last())));
        return steps;
    }

    private static Stream<String> unexcused(Step step, JudgedRun run) {
        return new Excuses(run, step.before, step.after).cover(step.change)
                ? Stream.empty()
                : Stream.of(Reasons.of(step.change, run, step.before, step.after));
    }

    private static Optional<String> firstOf(List<Supplier<Stream<String>>> rules) {
        return rules.stream().flatMap(rule -> rule.get().limit(1)).findFirst();
    }
}
