package org.partitionlab.cli.internal.instructor;

import static org.partitionlab.classroom.internal.marking.Feedback.oneLine;

import java.io.IOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.classroom.internal.marking.ClassList;
import org.partitionlab.classroom.internal.marking.ClassPage;
import org.partitionlab.classroom.internal.marking.ClassRun;
import org.partitionlab.classroom.internal.marking.Feedback;
import org.partitionlab.classroom.internal.marking.Inbox;
import org.partitionlab.classroom.internal.marking.Marker;
import org.partitionlab.classroom.internal.marking.MarksFile;
import org.partitionlab.classroom.internal.marking.Stated;
import org.partitionlab.classroom.internal.marking.StudentMarks;
import org.partitionlab.classroom.internal.roster.Roster;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.runner.internal.sandbox.Limits;
import org.partitionlab.runner.internal.sandbox.Sandbox;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.OnExit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "grade",
        description = "Mark a class's answers, as CSV. Students' code runs in a sandbox.",
        footer = {
            "",
            "It exits with 1 if any total is empty, or if work matches nobody on the roster.",
            "Marking again runs only what has changed.",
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
            description = "Write to this file, in UTF-8 for spreadsheets. Default: standard output.")
    private @Nullable Path file;

    @Option(
            names = "--seed",
            paramLabel = "NUMBER",
            description = "For the cases that are drawn at random. The whole class gets the same. Default:"
                    + " one that follows from the path of DIR.")
    private @Nullable Long givenSeed;

    @Option(
            names = "--feedback",
            paramLabel = "DIR",
            description = "Write a page for each student into this folder, and index.html for the class.")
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

    @Option(
            names = "--roster",
            paramLabel = "FILE",
            description = "A CSV of the enrolled students. Each gets a row, also one who handed in nothing.")
    private @Nullable Path roster;

    @Option(
            names = "--count-by-hand",
            description = "Give a mark for a task that is DONE by hand, though the student reports that themselves.")
    private boolean countsByHand;

    @Option(
            names = "--no-sandbox",
            description = "Run students' code with your own rights. It can then read and change all that you can.")
    private boolean noSandbox;

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<ExerciseFolder> exercises = course().exercises(names);
        if (seconds < 1) {
            throw new LabException("--time-limit must be at least 1 second.");
        }
        Roster enrolled = roster == null ? null : Roster.read(roster);
        try (Inbox inbox = Inbox.read(folder, course().root(), stated())) {
            // The same for this folder every time, also when late work arrives, and not known to students beforehand.
            String input = folder.toRealPath().toString();
            long seed = givenSeed != null ? givenSeed : 100_000L + Math.floorMod(input.hashCode(), 900_000);
            var terms = new Marker.Terms(exercises, seconds, seed, countsByHand);
            var run = new ClassRun(terms, course().root().resolve(RUNS), feedback, err()::println);
            MarksFile marks = file == null ? null : new MarksFile(file, List.of(input, terms.toString()), run.runs());
            if (marks != null) {
                marks.requireFree();
            }
            if (enrolled != null) {
                enrolled.leftOut().forEach(line -> err().println("Left out of the roster: " + oneLine(line) + "."));
            }
            List<StudentMarks> all;
            FileChannel turn = run.awaitTurn();
            try (turn;
                    Sandbox sandbox = noSandbox ? null : sandbox();
                    Writer own = marks == null ? null : marks.open()) {
                err().println("The whole class gets the same drawn cases. To mark with them again, add --seed " + seed);
                OnExit interrupted = new OnExit(() -> err().println("\nInterrupted, so the marks are not complete."
                        + " Run the same command again: it keeps what is finished."));
                try {
                    all = run.mark(
                            ClassList.of(inbox.submissions(), enrolled),
                            inbox.strays(),
                            sandbox,
                            own == null ? out() : own);
                } finally {
                    interrupted.cancel();
                }
                if (marks != null) {
                    marks.finish();
                }
            }
            inbox.strays().forEach(stray -> err().println("Not marked: " + oneLine(stray.line()) + "."));
            err().append("\n" + Feedback.ofTheClass(all))
                    .append("\n" + Folders.display(run.listOfFiles())
                            + " says which files were used, and why each other was not.\n")
                    .append(
                            feedback == null
                                    ? ""
                                    : Folders.display(feedback.resolve(ClassPage.NAME + ".html"))
                                            + " shows the whole class.\n")
                    .append(Feedback.ofTheUnmarked(all))
                    .append(Feedback.ofTheUnmatched(all))
                    .flush();
            return all.stream().allMatch(StudentMarks::isSettled) ? 0 : 1;
        }
    }

    private Sandbox sandbox() throws IOException, InterruptedException {
        List<Path> hidden = Stream.of(course().root(), context().template(), folder, feedback, roster, Path.of(""))
                .filter(Objects::nonNull)
                .toList();
        try {
            return Sandbox.open(hidden, Limits.USUAL);
        } catch (Sandbox.Unavailable e) {
            throw new LabException(
                    "Nothing was marked. " + e.getMessage()
                            + "\nOr, to run students' code with your own rights, add --no-sandbox.",
                    e);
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
}
