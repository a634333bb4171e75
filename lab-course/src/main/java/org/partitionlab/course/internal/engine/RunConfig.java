package org.partitionlab.course.internal.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.answers.Person;
import org.partitionlab.course.internal.battery.Insertion;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.clusters.ClusterPool;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.course.internal.record.RunRecord;

/**
 * All that the engine is told about one run. Maven, the worker and {@code ./lab try} differ only in what they put here.
 *
 * @param unit whose lesson gives the titles
 * @param answers who answers
 * @param conditions all else that may decide a verdict
 * @param output the folder for {@code run.json} and the logs
 * @param host what began the run
 */
public record RunConfig(CourseUnit unit, Answers answers, Conditions conditions, Path output, Host host) {
    /** Who answers. */
    public sealed interface Answers {}

    /**
     * A student's files, or a solution.
     *
     * @param java the source of the compiled {@code Answers}, for messages
     * @param script the {@code answers.sh} for the methods that are still to do
     * @param version an {@code AnswersVersion}, if the verdicts count towards the student's progress
     */
    public record InFiles(
            Path java, @Nullable Path script, @Nullable String version) implements Answers {}

    /** Someone at a shell. */
    public record ByHand(Person person) implements Answers {}

    /**
     * The conditions of a run.
     *
     * @param seed what drawn cases come from
     * @param answerSeconds after which an answer counts as hung
     * @param settings the user's own, for every node; an exercise's own settings win
     * @param acts what is added to the answer to test the judge, if anything
     */
    public record Conditions(
            long seed,
            int answerSeconds,
            Map<String, String> settings,
            @Nullable Acts acts) {
        public static final int USUAL_ANSWER_SECONDS = 60;

        /** The seed of runs whose output must be the same each time: handouts, the matrix and CI. */
        public static final long PINNED_SEED = 1;

        public static Conditions usual(long seed) {
            return new Conditions(seed, USUAL_ANSWER_SECONDS, Map.of(), null);
        }

        /** Short enough to type. */
        public static long freshSeed() {
            return ThreadLocalRandom.current().nextLong(100_000, 1_000_000);
        }
    }

    /** With an insertion, that act is done on the cluster. With none, all acts are spliced into a task that is DONE. */
    public record Acts(@Nullable Insertion insertion) {}

    /** What began a run. It has no say in a verdict. */
    public interface Host {
        /** What to type to run the unit with this seed again. */
        default String command(CourseUnit unit, long seed) {
            return "./lab run " + unit.name() + " --seed " + seed;
        }

        default VerdictText style() {
            return VerdictText.PLAIN;
        }

        /** What to print under the verdicts. */
        default String advice(RunRecord run) {
            return "";
        }

        /** Told of each file of the run once it is whole. */
        default void wrote(Path file) throws IOException {}

        /**
         * What goes before the bash of an {@code answers.sh}, to confine it. It must be able to write to this folder.
         */
        default List<String> aroundAShellAnswer(Path shellHome) {
            return List.of();
        }

        /** Decides what becomes of the clusters once a run on this shape has ended. */
        default void ended(ClusterPool.Shape shape) {
            ClusterPool.closeAll();
        }
    }

    Optional<Person> person() {
        return answers instanceof ByHand hand ? Optional.of(hand.person()) : Optional.empty();
    }

    String answersFile() {
        return unit.display(answers instanceof InFiles files ? files.java() : unit.stub());
    }
}
