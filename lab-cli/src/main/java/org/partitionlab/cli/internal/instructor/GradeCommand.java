package org.partitionlab.cli.internal.instructor;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.LabContext;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.runner.internal.marking.Feedback;
import org.partitionlab.runner.internal.marking.Inbox;
import org.partitionlab.runner.internal.marking.Marker;
import org.partitionlab.runner.internal.marking.MarksCsv;
import org.partitionlab.runner.internal.marking.StudentMarks;
import org.partitionlab.runner.internal.marking.Submission;
import org.partitionlab.support.internal.LabException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "grade",
        description = "Mark a class's answers, as CSV. This runs students' code, with no sandbox.",
        footer = {"", "Example:", "  ./lab grade submissions --exercise 1,2,3 --out marks.csv"})
public final class GradeCommand extends Subcommand {
    @Parameters(
            paramLabel = "DIR",
            description = "The class's work: a folder, or the zip that Moodle or Canvas exports.")
    private Path folder = Path.of("");

    @Option(
            names = "--exercise",
            paramLabel = "EXERCISE",
            split = ",",
            description = "Mark only this one. May be repeated.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "For each answer; a prediction gets a sixth of it. Default: 60.")
    private int seconds = 60;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write a new file, marked as UTF-8 for spreadsheets. Default: standard output.")
    private @Nullable Path file;

    @Option(
            names = "--seed",
            paramLabel = "NUMBER",
            description = "For the cases that are drawn at random. The whole class gets the same. Default:"
                    + " one that follows from the path of DIR.")
    private @Nullable Long givenSeed;

    @Option(names = "--feedback", paramLabel = "DIR", description = "Write a page for each student into this folder.")
    private @Nullable Path feedback;

    public GradeCommand(LabContext context) {
        super(context);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<ExerciseFolder> exercises = course().exercises(names);
        Inbox inbox = Inbox.read(folder);
        List<Submission> submissions = inbox.submissions();
        // The same for this folder every time, also when late work arrives, and not known to students beforehand.
        long seed = givenSeed != null
                ? givenSeed
                : 100_000L + Math.floorMod(folder.toRealPath().toString().hashCode(), 900_000);
        if (seconds < 1) {
            throw new LabException("--time-limit must be at least 1 second.");
        }
        if (file != null && Files.exists(file)) {
            throw new LabException(file + " exists already. Choose another name, or delete it first.");
        }
        if (feedback != null) {
            Files.createDirectories(feedback);
        }
        List<StudentMarks> all = new ArrayList<>();
        try (Writer own = file == null ? null : Files.newBufferedWriter(file).append('\uFEFF');
                Marker marker =
                        new Marker(exercises, seconds, seed, course().root().resolve("target/grade"))) {
            MarksCsv csv = new MarksCsv(own == null ? out() : own, exercises);
            err().println("The whole class gets the same drawn cases. To mark with them again, add --seed " + seed);
            int unknown = 0;
            for (Submission submission : submissions) {
                err().println("[" + (submissions.indexOf(submission) + 1) + "/" + submissions.size() + "] "
                        + submission.student().replaceAll("\\p{Cntrl}", " "));
                StudentMarks marks = marker.mark(submission);
                csv.add(marks);
                all.add(marks);
                if (feedback != null) {
                    Feedback.write(feedback, marks, seed);
                }
                unknown += Collections.frequency(marks.marks(), StudentMarks.Mark.UNKNOWN);
            }
            inbox.unmarked()
                    .forEach(thing -> err().println("Not marked: " + thing.replaceAll("\\p{Cntrl}", " ") + "."));
            err().append("\n" + Feedback.ofTheClass(all)).flush();
            if (unknown > 0) {
                err().println("The lab failed on " + unknown
                        + " of the marks. Their cells are empty, and the totals lack them. The notes say why.");
            }
        }
        return 0;
    }
}
