package org.partitionlab.runner.internal.study;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import org.partitionlab.course.internal.catalog.CourseFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Reply;

/** Runs a student's answers on every save, and moves on to the next exercise once all its tasks are DONE. */
public record WatchLoop(CourseFolder course, StudentRunner runner, PrintWriter progress, InputStream keys) {
    /** How long an older run may go on once there is a newer save. Ending it costs a new JVM, so it gets a moment. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    /** Returns when the whole course is done. */
    public void runFrom(ExerciseFolder first) throws IOException, InterruptedException {
        Optional<ExerciseFolder> next = Optional.of(first);
        while (next.isPresent()) {
            watch(next.get(), !next.get().equals(first));
            next = ExerciseProgress.nextAfter(course, next.get());
        }
    }

    private void watch(ExerciseFolder exercise, boolean waits) throws IOException, InterruptedException {
        progress.println("The lesson is " + Folders.display(exercise.lessonFile()));
        SaveWatcher saves = new SaveWatcher(exercise.answers(), exercise.shellAnswers());
        if (waits) {
            // The verdicts stay on the screen, and the lesson can be read before its walkthrough gives it away.
            keys.readNBytes(keys.available());
            progress.println("Read it. Then press Enter, or save its answers, to play its walkthrough.");
            SaveWatcher.until(() -> keys.available() > 0 || saves.pending());
            if (saves.pending()) {
                saves.awaitNext();
            }
        }
        StudentRunner.Show show = StudentRunner.Show.WALKTHROUGH_AND_TASKS;
        while (!attempt(exercise, show, saves)) {
            show = StudentRunner.Show.TASKS;
            progress.println("Watching " + ProgressText.filesOf(exercise, "and")
                    + "\nSave to run again. For a hint: ./lab hint " + exercise.name() + ". Ctrl-C ends.");
            if (!saves.pending()) {
                runner.warmUp(exercise);
            }
            saves.awaitNext();
        }
        progress.println(exercise.name() + " is done.");
    }

    /** Gives up on a run that a newer save has outdated, so that an endless loop need not be waited out. */
    private boolean attempt(ExerciseFolder exercise, StudentRunner.Show show, SaveWatcher saves)
            throws IOException, InterruptedException {
        FutureTask<Boolean> run = new FutureTask<>(() -> runner.run(exercise, show) == StudentRunner.End.DONE);
        Thread thread = new Thread(run, "lab-watch");
        thread.start();
        try {
            SaveWatcher.until(() -> run.isDone() || saves.pending());
            Reply<Boolean> done = Reply.within(GRACE, run);
            if (done instanceof Reply.Late<Boolean>) {
                progress.println("\nYou saved again, so that run was stopped.");
                return false;
            }
            return done.orThrow(cause ->
                            cause instanceof RuntimeException own ? own : new LabException(cause.toString(), cause))
                    && !saves.pending();
        } finally {
            thread.interrupt();
            thread.join();
        }
    }
}
