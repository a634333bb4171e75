package org.partitionlab.course.internal.progress;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.console.TranscriptText;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.support.internal.AtomicFile;
import org.partitionlab.support.internal.UserText;

/** Keeps what a person did in each task by hand, beside their progress, so that they can hand it in. */
public final class HandTranscripts {
    public static final String FOLDER = ".by-hand";

    /** In characters. The end of a long attempt says the most. */
    private static final int LONGEST = 100_000;

    private HandTranscripts() {}

    /** Call it before the progress is updated. As there, a DONE is never replaced by anything less. */
    public static void keep(CourseUnit unit, int task, List<Entry> transcript, Verdict verdict) throws IOException {
        if (verdict.outcome() != Outcome.DONE
                && ProgressFile.read(unit).byHand().get(task) == Outcome.DONE) {
            return;
        }
        String text = transcript.stream().map(TranscriptText.ABRIDGED::of).collect(joining())
                + ("=> " + verdict.outcome().label() + " " + verdict.reason()).strip() + "\n";
        Path file = fileOf(unit, task);
        Files.createDirectories(requireNonNull(file.getParent()));
        // A character that is cut in two becomes a question mark.
        AtomicFile.write(
                file,
                text.length() <= LONGEST
                        ? text
                        : "(The start is left out.)\n" + text.substring(text.length() - LONGEST));
    }

    /** Empty for a task that was done with a release which kept none. */
    public static String read(CourseUnit unit, int task) {
        Path file = fileOf(unit, task);
        return Files.exists(file) ? UserText.read(file) : "";
    }

    private static Path fileOf(CourseUnit unit, int task) {
        return unit.progressFolder().resolve(FOLDER).resolve("task-" + task + ".txt");
    }
}
