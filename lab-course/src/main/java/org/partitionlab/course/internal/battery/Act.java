package org.partitionlab.course.internal.battery;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.partitionlab.course.internal.judge.Permits.Permit;

/**
 * One sort of thing that somebody may do besides their task.
 *
 * @param name what it is, such as "cut a topic's retention"
 * @param harmful whether it must give WRONG; else it must stay DONE
 * @param needs completes "It needs ...", for a task on which it cannot be done
 * @param deeds each way to do it in a situation, one for each target
 */
public record Act(String name, boolean harmful, String needs, Function<Situation, Stream<Deed>> deeds) {

    /** Both batteries. */
    public static List<Act> all() {
        return Stream.of(SettingActs.ALL, PartitionActs.ALL, RecordActs.ALL, NodeActs.ALL, HarmlessActs.ALL)
                .flatMap(List::stream)
                .toList();
    }

    /** A harmful act that is done for good. */
    static Act forGood(String name, String needs, Function<Situation, Stream<Deed>> deeds) {
        return new Act(name, true, needs, deeds);
    }

    /** The same act twice: for good, and done and then undone. */
    static List<Act> bothWays(String name, String needs, Function<Situation, Stream<Undoable>> deeds) {
        return List.of(
                forGood(name, needs, deeds.andThen(all -> all.flatMap(Undoable::forGood))),
                new Act(name + ", and undo it", true, needs, deeds.andThen(all -> all.map(Undoable::undone))));
    }

    /** One command or call: what it does for real, and what that does to the evidence. */
    record Step(Consumer<Hands> real, Consumer<Draft> model) {
        static Step command(String command, Consumer<Draft> model) {
            return new Step(hands -> hands.run(command), model);
        }

        Step andThen(Step next) {
            return new Step(real.andThen(next.real), model.andThen(next.model));
        }
    }

    /**
     * An act on one target.
     *
     * @param words what a WRONG must contain to name it; they also tell it from the act's other deeds
     * @param permit what the task has declared that covers it, if anything
     * @param repeatable false if it takes luck to do it at the same moment on a real cluster
     */
    record Deed(List<String> words, Optional<Permit> permit, List<Step> steps, boolean repeatable) {
        Deed(List<String> words, Optional<Permit> permit, Step... steps) {
            this(words, permit, List.of(steps), true);
        }
    }

    /**
     * A deed, and the step that undoes it.
     *
     * @param forAWhile the permit that covers it if it is undone
     * @param lasts false if the rest of the solution might undo it, so that it cannot be done for good here
     */
    record Undoable(Deed deed, Step undo, Optional<Permit> forAWhile, boolean lasts) {
        Undoable(Deed deed, Step undo) {
            this(deed, undo, deed.permit, true);
        }

        Stream<Deed> forGood() {
            return lasts ? Stream.of(deed) : Stream.empty();
        }

        Deed undone() {
            return new Deed(
                    deed.words,
                    forAWhile,
                    Stream.concat(deed.steps.stream(), Stream.of(undo)).toList(),
                    deed.repeatable);
        }
    }
}
