package org.partitionlab.cli.internal;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.partitionlab.course.internal.ExerciseFolder;
import org.partitionlab.course.internal.Outcome;
import org.partitionlab.course.internal.RunParameters;
import org.partitionlab.course.internal.Text;
import org.partitionlab.course.internal.VerdictText;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.Result;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.SourceCompiler;

/** Runs a student's own answers, and shows what happens. */
final class Attempts implements AutoCloseable {
    private final SourceCompiler compiler = new SourceCompiler();
    private final Runner runner = new Runner(compiler, Runner.ownClassPath());
    private final PrintWriter out;
    private final boolean again;

    /** What to run, and how much of it to show. */
    enum Show {
        WALKTHROUGH_AND_TASKS,
        TASKS,
        VERDICTS
    }

    /** With {@code again}, a fresh cluster is made ready after each run. */
    Attempts(PrintWriter out, boolean again) throws IOException {
        this.out = out;
        this.again = again;
    }

    /** Says whether every task is DONE. */
    boolean run(ExerciseFolder exercise, Show show) throws IOException, InterruptedException {
        Path results = Standing.resultsOf(exercise);
        Job job = show == Show.WALKTHROUGH_AND_TASKS
                ? Job.whole(exercise, exercise.answers(), results)
                : Job.tasks(exercise, exercise.answers(), results);
        Result result = runner.run(again ? job.with(RunParameters.READY_CLUSTER, "true") : job, line -> {
            if (show != Show.VERDICTS) {
                out.println(Tty.withColour(line));
            }
        });
        if (show == Show.VERDICTS) {
            out.println(exercise.name());
        }
        if (result instanceof Result.Ran ran) {
            out.print(show == Show.VERDICTS ? Tty.withColour(VerdictText.of(ran.run())) + "\n" : "");
            out.flush();
            return ran.run().sections().stream()
                    .allMatch(section -> section.verdict().outcome() == Outcome.DONE);
        }
        out.println(Text.indent(
                (result instanceof Result.NotCompiled ? "Your answers do not compile:\n" : "") + result.problem(), 2));
        return false;
    }

    /** Replaces a worker that an answer has spoilt, and takes it through the untouched exercise to warm it up. */
    void warmUp(ExerciseFolder exercise) throws IOException, InterruptedException {
        if (!runner.hasWorker()) {
            runner.run(Job.tasks(exercise, exercise.stub(), exercise.folder().resolve("target/warm-up"))
                    .with(RunParameters.READY_CLUSTER, "true"));
        }
    }

    @Override
    public void close() throws IOException {
        try (compiler) {
            runner.close();
        }
    }
}
