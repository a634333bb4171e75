package org.partitionlab.course.internal;

import java.util.concurrent.ThreadLocalRandom;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.DrillFolder;

/**
 * The JUnit configuration parameters through which the runner steers a run. Under Maven or an IDE, only the seed may be
 * set.
 */
public final class RunParameters {
    /** The exercise's folder. */
    public static final String EXERCISE = "lab.exercise";

    /** A drill's folder, in place of an exercise's. */
    public static final String DRILL = "lab.drill";

    /** The source of the answers under test, for messages. */
    public static final String ANSWERS = "lab.answers";

    /** The {@code answers.sh} that stands in for methods that are still to do. Without it, none does. */
    public static final String SHELL_ANSWERS = "lab.shellAnswers";

    /** The {@code AnswersVersion} of a student's own files. With it, the verdicts count towards their progress. */
    public static final String ANSWERS_VERSION = "lab.answersVersion";

    /** Where {@code run.json} and the logs go. */
    public static final String OUTPUT = "lab.output";

    /** True to keep a cluster running for the next exercise in this JVM. */
    public static final String KEEP_CLUSTER = "lab.keepCluster";

    /** True to get the next run's cluster ready as soon as this run ends. */
    public static final String READY_CLUSTER = "lab.readyCluster";

    /** The user's own settings for every node, in the form of a properties file. An exercise's own settings win. */
    public static final String SETTINGS = "lab.settings";

    /** The name of the {@code VerdictText} that the console gets. */
    public static final String VERDICT_STYLE = "lab.verdictStyle";

    /** Seconds after which an answer counts as hung. */
    public static final String ANSWER_SECONDS = "lab.answerSeconds";

    /** What {@link #ANSWER_SECONDS} is when it is not given. */
    public static final int USUAL_ANSWER_SECONDS = 60;

    /** The number that drawn cases come from. It is new in each run unless it is given, as by {@code -Dlab.seed=7}. */
    public static final String SEED = "lab.seed";

    /** The seed of runs whose output must be the same each time: handouts, the matrix and CI. */
    public static final String PINNED_SEED = "1";

    /** The name of the threads that run answers. One that outlives its run means that the JVM is spoilt. */
    public static final String ANSWER_THREAD = "answer";

    private RunParameters() {}

    /** {@link #EXERCISE} or {@link #DRILL}. */
    public static String folderOf(CourseUnit unit) {
        return unit instanceof DrillFolder ? DRILL : EXERCISE;
    }

    /** Short enough to type. */
    public static long freshSeed() {
        return ThreadLocalRandom.current().nextLong(100_000, 1_000_000);
    }
}
