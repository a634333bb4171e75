package org.partitionlab.cli.internal;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.ExerciseFolder;
import org.partitionlab.course.internal.Outcome;
import org.partitionlab.course.internal.RunParameters;
import org.partitionlab.course.internal.Verdict;
import org.partitionlab.layout.internal.LabException;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.Result;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.SourceCompiler;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "grade",
        description = "Mark a class's answers, as CSV. This runs students' code, with no sandbox.",
        footer = {"", "Example:", "  ./lab grade submissions --exercise 1,2,3 --out marks.csv"})
final class GradeCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "Holds one folder for each student.")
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

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<ExerciseFolder> exercises = LabCommand.exercises(names);
        List<Submission> submissions = submissions();
        if (seconds < 1) {
            throw new LabException("--time-limit must be at least 1 second.");
        }
        if (file != null && Files.exists(file)) {
            throw new LabException(file + " exists already. Choose another name, or delete it first.");
        }
        try (Writer own = file == null ? null : Files.newBufferedWriter(file).append('\uFEFF');
                SourceCompiler compiler = new SourceCompiler()) {
            CSVPrinter csv = new CSVPrinter(own == null ? out() : own, CSVFormat.RFC4180);
            List<String> header = new ArrayList<>(List.of("student"));
            exercises.forEach(exercise ->
                    exercise.lesson().tasks().keySet().forEach(task -> header.add(exercise.name() + " task " + task)));
            csv.printRecord(Stream.concat(header.stream(), Stream.of("total", "notes")));
            for (Submission submission : submissions) {
                err().println("[" + (submissions.indexOf(submission) + 1) + "/" + submissions.size() + "] "
                        + submission.student());
                // A JVM for each student, so that nothing which one's code does can touch another's marks.
                try (Runner runner = new Runner(compiler, Runner.ownClassPath())) {
                    csv.printRecord(row(submission, exercises, runner));
                }
                csv.flush();
            }
        }
        return 0;
    }

    private List<Submission> submissions() throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new LabException("There is no directory " + folder + ".");
        }
        try (Stream<Path> entries = Files.list(folder.toAbsolutePath().normalize())) {
            List<Submission> all = entries.filter(Files::isDirectory)
                    .filter(entry -> !entry.getFileName().toString().matches("\\..*|__MACOSX"))
                    .sorted()
                    .map(Submission::new)
                    .toList();
            if (all.isEmpty()) {
                throw new LabException(
                        folder + " has no folders. Give each student's files a folder of their own in it.");
            }
            return all;
        }
    }

    private List<String> row(Submission submission, List<ExerciseFolder> exercises, Runner runner)
            throws IOException, InterruptedException {
        List<String> marks = new ArrayList<>();
        Set<String> notes = new LinkedHashSet<>();
        for (ExerciseFolder exercise : exercises) {
            for (int task : exercise.lesson().tasks().keySet()) {
                marks.add(mark(submission, exercise, task, runner, notes));
            }
        }
        String total = Integer.toString(Collections.frequency(marks, "1"));
        String remarks = String.join(" | ", notes).replace(submission.folder() + File.separator, "");
        return Stream.of(List.of(safe(submission.student())), marks, List.of(total, safe(remarks)))
                .flatMap(List::stream)
                .toList();
    }

    /** Each task runs by itself, so that one which hangs or exits costs no other. A lab fault leaves the mark empty. */
    private String mark(Submission submission, ExerciseFolder exercise, int task, Runner runner, Set<String> notes)
            throws IOException, InterruptedException {
        Path answers;
        try {
            answers = submission.answersTo(exercise);
        } catch (LabException | IOException | UncheckedIOException e) {
            notes.add(exercise.name() + ": " + e.getMessage());
            return "0";
        }
        Path output = LabCommand.root()
                .resolve("target/grade")
                .resolve(submission.student())
                .resolve(exercise.name() + "-" + task);
        Result result = runner.run(
                Job.tasks(exercise, answers, output).only(task).with(RunParameters.ANSWER_SECONDS, "" + seconds));
        if (!(result instanceof Result.Ran ran)) {
            notes.add(exercise.name()
                    + (result instanceof Result.NotCompiled ? ": does not compile: " : " task " + task + ": ")
                    + firstLine(result.problem()));
            return "0";
        }
        Verdict verdict = ran.run().tasks().get(0).verdict();
        if (verdict.outcome() != Outcome.DONE) {
            notes.add((exercise.name() + " task " + task + ": "
                            + verdict.outcome().label() + " " + firstLine(verdict.reason()))
                    .strip());
        }
        return verdict.outcome() == Outcome.DONE ? "1" : verdict.outcome() == Outcome.LAB_FAULT ? "" : "0";
    }

    private static String firstLine(String text) {
        String line = text.lines().findFirst().orElse("");
        return line.length() > 400 ? line.substring(0, 400) + "..." : line;
    }

    /** Nothing that a spreadsheet could take for a formula, even one that splits cells at semicolons. */
    private static String safe(String cell) {
        return cell.replaceAll("\\p{Cntrl}", " ").replaceAll("(^|;)(\\s*\"?[=+@-])", "$1'$2");
    }
}
