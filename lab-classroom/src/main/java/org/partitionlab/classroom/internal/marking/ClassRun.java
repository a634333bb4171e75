package org.partitionlab.classroom.internal.marking;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.partitionlab.runner.internal.sandbox.Sandbox;
import org.partitionlab.support.internal.Phrases;

/**
 * Marks a class, one row after another, and writes each row as soon as it is known.
 *
 * @param runs the folder for transcripts and kept marks
 * @param feedback the folder for pages, if any are wanted
 * @param progress takes a line at a time
 */
public record ClassRun(
        Marker.Terms terms, Path runs, @Nullable Path feedback, Consumer<String> progress) {
    /** Two runs in one course would write each other's transcripts, so they take turns. Close the result at the end. */
    public FileChannel awaitTurn() throws IOException {
        FileChannel lock = FileChannel.open(Files.createDirectories(runs).resolve(".lock"), CREATE, WRITE);
        if (lock.tryLock() == null) {
            progress.accept("Another grade is running in this course. This one starts when that has ended.");
            var unused = lock.lock();
        }
        return lock;
    }

    public Path listOfFiles() {
        return runs.resolve("files.csv");
    }

    /** Returns each row without its details, so that a large class takes no more memory than a small one. */
    public List<StudentMarks> mark(
            List<ClassList.Row> rows, List<FileUse> strays, @Nullable Sandbox sandbox, Writer out)
            throws IOException, InterruptedException {
        if (feedback != null) {
            Files.createDirectories(feedback);
        }
        List<StudentMarks> all = new ArrayList<>();
        Duration spent = Duration.ZERO;
        int run = 0;
        int kept = 0;
        try (Writer files = Sheets.create(listOfFiles());
                Marker marker = new Marker(terms, sandbox, runs)) {
            Sheets sheets = new Sheets(out, files, terms.countsByHand());
            sheets.start(terms.exercises(), strays);
            for (ClassList.Row row : rows) {
                long minutes = run == 0
                        ? 0
                        : spent.multipliedBy(rows.size() - all.size())
                                .dividedBy(run)
                                .toMinutes();
                progress.accept("[" + (all.size() + 1) + "/" + rows.size() + "] " + Feedback.oneLine(row.name())
                        + (minutes < 2 ? "" : "   (up to " + minutes + " minutes left)"));
                long started = System.nanoTime();
                Set<String> exercises = new HashSet<>();
                StudentMarks marks = row.work().isEmpty()
                        ? row.withoutWork(terms.exercises())
                        : row.with(marker.mark(row.work().get(), exercise -> {
                            if (exercises.add(exercise) && terms.exercises().size() > 1) {
                                progress.accept("    " + exercise);
                            }
                        }));
                if (!exercises.isEmpty()) {
                    run++;
                    spent = spent.plusNanos(System.nanoTime() - started);
                } else if (marks.tasks().stream().anyMatch(task -> task.result().wasRun())) {
                    kept++;
                }
                sheets.add(marks);
                if (feedback != null) {
                    StudentPage.write(feedback.resolve(row.fileName() + ".html"), marks);
                }
                all.add(marks.inBrief());
            }
        }
        if (kept > 0) {
            progress.accept(Phrases.count(kept, "student", "students") + " had nothing new to run.");
        }
        if (feedback != null) {
            ClassPage.write(
                    feedback, all, rows.stream().map(ClassList.Row::fileName).toList(), terms.seed());
        }
        return all;
    }
}
