package org.partitionlab.cli.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.ExerciseFolder;
import org.partitionlab.layout.internal.LabException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "watch",
        description = "Run your answers each time you save them, and move on when all are DONE.",
        footer = {"", "Example:", "  ./lab watch alter"})
final class WatchCommand extends Subcommand {
    /** How long an older run may go on once there is a newer save. Ending it costs a new JVM, so it gets a moment. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    @Parameters(
            arity = "0..1",
            paramLabel = "EXERCISE",
            description = "Where to start. Default: the first unfinished one.")
    private @Nullable String name;

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (Attempts attempts = new Attempts(out(), true)) {
            for (Optional<ExerciseFolder> next = Standing.current(name); next.isPresent(); next = after(next.get())) {
                watch(next.get(), attempts);
            }
        }
        err().println("The whole course is done.");
        return 0;
    }

    private void watch(ExerciseFolder exercise, Attempts attempts) throws IOException, InterruptedException {
        err().println("The lesson is " + display(exercise.lessonFile()));
        Saves saves = new Saves(exercise.answers());
        for (Attempts.Show show = Attempts.Show.WALKTHROUGH_AND_TASKS;
                !attempt(exercise, attempts, show, saves);
                show = Attempts.Show.TASKS) {
            err().println("Watching " + display(exercise.answers()) + "\nSave it to run again. For a hint: ./lab hint "
                    + exercise.name() + ". Ctrl-C ends.");
            if (!saves.pending()) {
                attempts.warmUp(exercise);
            }
            saves.awaitNext();
        }
        err().println(exercise.name() + " is done.");
    }

    /** Gives up on a run that a newer save has outdated, so that an endless loop need not be waited out. */
    private boolean attempt(ExerciseFolder exercise, Attempts attempts, Attempts.Show show, Saves saves)
            throws IOException, InterruptedException {
        FutureTask<Boolean> run = new FutureTask<>(() -> attempts.run(exercise, show));
        Thread thread = new Thread(run, "lab-watch");
        thread.start();
        try {
            Saves.until(() -> run.isDone() || saves.pending());
            return run.get(GRACE.toMillis(), TimeUnit.MILLISECONDS) && !saves.pending();
        } catch (TimeoutException outdated) {
            err().println("\nYou saved again, so that run was stopped.");
            return false;
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException problem
                    ? problem
                    : new LabException(String.valueOf(e.getCause()), e);
        } finally {
            thread.interrupt();
            thread.join();
        }
    }

    /** The next unfinished exercise; after the last, any earlier one. */
    private static Optional<ExerciseFolder> after(ExerciseFolder done) {
        return Stream.iterate(
                        done.next(),
                        Optional::isPresent,
                        later -> later.orElseThrow().next())
                .map(Optional::orElseThrow)
                .filter(exercise -> !Standing.of(exercise).finished())
                .findFirst()
                .or(() -> Standing.current(null));
    }
}
