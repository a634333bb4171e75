package org.partitionlab.cli.internal.instructor;

import static org.partitionlab.classroom.internal.marking.Feedback.oneLine;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.partitionlab.classroom.internal.marking.Feedback;
import org.partitionlab.classroom.internal.marking.Inbox;
import org.partitionlab.classroom.internal.marking.Marker;
import org.partitionlab.classroom.internal.marking.Sheets;
import org.partitionlab.classroom.internal.marking.Stated;
import org.partitionlab.classroom.internal.marking.StudentMarks;
import org.partitionlab.classroom.internal.marking.Submission;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "grade",
        description = "Mark a class's answers, as CSV. This runs students' code, with no sandbox.",
        footer = {
            "",
            "It exits with 1 if any total is empty: work was not marked, or the lab failed.",
            "",
            "Example:",
            "  ./lab grade submissions --exercise 1,2,3 --out marks.csv"
        })
public final class GradeCommand extends Subcommand {
    private static final String RUNS = "target/grade";

    @Parameters(
            paramLabel = "DIR",
            description = "The class's work: a folder, or the zip that Moodle, Canvas, Blackboard or Brightspace"
                    + " exports.")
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

    @Option(
            names = "--student",
            paramLabel = "NAME",
            description = "This folder or zip is one student's. May be repeated.")
    private List<String> students = new ArrayList<>();

    @Option(
            names = "--section",
            paramLabel = "NAME",
            description = "This folder or zip holds students. May be repeated.")
    private List<String> sections = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<ExerciseFolder> exercises = course().exercises(names);
        if (seconds < 1) {
            throw new LabException("--time-limit must be at least 1 second.");
        }
        if (file != null && Files.exists(file)) {
            throw new LabException(file + " exists already. Choose another name, or delete it first.");
        }
        try (Inbox inbox = Inbox.read(folder, course().root(), stated())) {
            Path list = Files.createDirectories(course().root().resolve(RUNS)).resolve("files.csv");
            List<StudentMarks> all = mark(inbox, exercises, list);
            inbox.strays().forEach(stray -> err().println("Not marked: " + oneLine(stray.line()) + "."));
            err().append("\n" + Feedback.ofTheClass(all))
                    .append("\n" + Folders.display(list) + " says which files were used, and why each other was not.\n")
                    .append(Feedback.ofTheUnmarked(all))
                    .flush();
            return all.stream().allMatch(marks -> marks.total().isPresent()) ? 0 : 1;
        }
    }

    private Stated stated() {
        Set<Path> outputs = new HashSet<>();
        if (feedback != null) {
            outputs.add(feedback);
        }
        if (file != null) {
            outputs.add(file.toAbsolutePath().resolveSibling("."));
        }
        return new Stated(Set.copyOf(students), Set.copyOf(sections), outputs);
    }

    private List<StudentMarks> mark(Inbox inbox, List<ExerciseFolder> exercises, Path list)
            throws IOException, InterruptedException {
        // The same for this folder every time, also when late work arrives, and not known to students beforehand.
        long seed = givenSeed != null
                ? givenSeed
                : 100_000L + Math.floorMod(folder.toRealPath().toString().hashCode(), 900_000);
        if (feedback != null) {
            Files.createDirectories(feedback);
        }
        List<Submission> submissions = inbox.submissions();
        List<StudentMarks> all = new ArrayList<>();
        try (Writer own = file == null ? null : Sheets.create(file);
                Writer files = Sheets.create(list);
                Marker marker =
                        new Marker(exercises, seconds, seed, course().root().resolve(RUNS))) {
            Sheets sheets = new Sheets(own == null ? out() : own, files);
            sheets.start(exercises, inbox.strays());
            err().println("The whole class gets the same drawn cases. To mark with them again, add --seed " + seed);
            for (Submission submission : submissions) {
                err().println("[" + (all.size() + 1) + "/" + submissions.size() + "] " + oneLine(submission.student()));
                StudentMarks marks = marker.mark(submission);
                sheets.add(marks);
                all.add(marks);
                if (feedback != null) {
                    Feedback.write(feedback.resolve(submission.fileName() + ".html"), marks, seed);
                }
            }
        }
        return all;
    }
}
