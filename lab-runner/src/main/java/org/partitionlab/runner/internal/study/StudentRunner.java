package org.partitionlab.runner.internal.study;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.course.internal.progress.AnswersVersion;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.JobResult;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.SourceCompiler;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.JavaCommand;

/** Runs a student's own answers, and shows what happens. */
public final class StudentRunner implements AutoCloseable {
    private final SourceCompiler compiler = new SourceCompiler();
    private final Runner runner = new Runner(compiler, JavaCommand.ownClassPath());
    private final PrintWriter out;
    private final Job.WorkerHost host;
    private final @Nullable Long seed;

    /** What to run, and how much of it to show. */
    public enum Show {
        WALKTHROUGH_AND_TASKS,
        TASKS,
        VERDICTS
    }

    /** With {@code again}, a fresh cluster is made ready after each run. With no seed, each draws new cases. */
    public StudentRunner(PrintWriter out, VerdictText verdicts, boolean again, @Nullable Long seed) throws IOException {
        this.out = out;
        this.seed = seed;
        host = new Job.WorkerHost(verdicts, again);
    }

    /** How a run ended. */
    public enum End {
        DONE,
        /** The answers need more work. */
        UNSOLVED,
        /** The lab failed, or the run was cut short. */
        UNCHECKED
    }

    public End run(ExerciseFolder exercise, Show show) throws IOException, InterruptedException {
        ProgressFile.keepLastRun(exercise);
        Path results = exercise.results();
        Job job = show == Show.WALKTHROUGH_AND_TASKS
                ? Job.whole(exercise, exercise.answers(), results)
                : Job.tasks(exercise, exercise.answers(), results);
        job = job.withScript(exercise.shellAnswers()).forStudent(AnswersVersion.of(exercise), host);
        JobResult result = runner.run(seed == null ? job : job.withSeed(seed), line -> {
            if (show != Show.VERDICTS) {
                out.println(line);
            }
        });
        if (show == Show.VERDICTS) {
            out.println(exercise.name());
        }
        if (result instanceof JobResult.Ran ran) {
            out.print(show == Show.VERDICTS ? host.style().of(ran.run()) + "\n" : "");
            out.flush();
            if (ran.run().hasLabFault()) {
                return End.UNCHECKED;
            }
            return ran.run().sections().stream().allMatch(Section::done) ? End.DONE : End.UNSOLVED;
        }
        out.println(ConsoleText.indent(
                (result instanceof JobResult.NotCompiled ? "Your answers do not compile:\n" : "") + result.problem(),
                2));
        return result instanceof JobResult.NotCompiled ? End.UNSOLVED : End.UNCHECKED;
    }

    /** Replaces a worker that an answer has spoilt, and takes it through the untouched exercise to warm it up. */
    void warmUp(ExerciseFolder exercise) throws IOException, InterruptedException {
        if (!runner.hasWorker()) {
            runner.run(Job.tasks(exercise, exercise.stub(), exercise.folder().resolve("target/warm-up"))
                    .forStudent(null, host));
        }
    }

    @Override
    public void close() throws IOException {
        try (compiler) {
            runner.close();
        }
    }
}
