package org.partitionlab.course.internal.engine;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.OnExit;

/**
 * Adds each verdict of one run to the student's progress. A failure to do so is told, and changes no verdict.
 *
 * @param answers the version of the files that run
 */
record ProgressKeeper(CourseUnit exercise, String answers, PrintStream console) {
    void begin() {
        attempt(() -> ProgressFile.keepLastRun(exercise));
    }

    void keep(int task, Outcome outcome) {
        attempt(() -> ProgressFile.update(exercise, progress -> progress.withResult(task, outcome, answers)));
    }

    private void attempt(OnExit.Action write) {
        try {
            write.run();
        } catch (IOException | UncheckedIOException | LabException e) {
            console.print(ConsoleText.wrap("Your progress could not be saved: " + e.getMessage(), 2));
        }
    }
}
