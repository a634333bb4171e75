package org.partitionlab.runner.internal.marking;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.partitionlab.course.internal.RunParameters;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.JobResult;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.SourceCompiler;
import org.partitionlab.runner.internal.marking.StudentMarks.Mark;
import org.partitionlab.runner.internal.marking.StudentMarks.TaskMark;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.JavaCommand;

/** Runs students' answers against the instructor's own tests. */
public final class Marker implements AutoCloseable {
    private static final int LONGEST_NOTE = 400;
    private static final String MISSING = "missing";
    private static final String NOT_COMPILED = "does not compile";

    private final SourceCompiler compiler = new SourceCompiler();
    private final List<ExerciseFolder> exercises;
    private final int answerSeconds;
    private final long seed;
    private final Path runs;

    /** Every student gets the cases of the same seed. Each run's transcript is kept under {@code runs}. */
    public Marker(List<ExerciseFolder> exercises, int answerSeconds, long seed, Path runs) throws IOException {
        this.seed = seed;
        this.exercises = exercises;
        this.answerSeconds = answerSeconds;
        this.runs = runs;
    }

    /** Each student gets a JVM of their own, so that nothing which one's code does can touch another's marks. */
    public StudentMarks mark(Submission submission) throws IOException, InterruptedException {
        List<ExerciseFolder> course = ExerciseFolder.all(exercises.get(0).root());
        List<TaskMark> marks = new ArrayList<>();
        Set<String> notes = new LinkedHashSet<>(submission.notes(course));
        Path own = Folders.fresh(runs.resolve(StudentMarks.fileName(submission.student())));
        try (Runner runner = new Runner(compiler, JavaCommand.ownClassPath())) {
            for (ExerciseFolder exercise : exercises) {
                Submission.Choice choice = submission.choose(exercise, course);
                notes.addAll(choice.notes());
                for (int task : exercise.lesson().tasks().keySet()) {
                    TaskMark mark = mark(choice, exercise, task, runner, own);
                    marks.add(mark);
                    if (mark.mark() != Mark.EARNED) {
                        boolean ofTheFile = List.of(MISSING, NOT_COMPILED).contains(mark.verdict());
                        notes.add(((ofTheFile ? exercise.name() : mark.task()) + ": " + mark.verdict()
                                        + (mark.verdict().equals(NOT_COMPILED) ? ": " : " ") + firstLine(mark.reason()))
                                .strip());
                    }
                }
            }
        }
        return new StudentMarks(submission.student(), marks, List.copyOf(notes));
    }

    /** Each task runs by itself, so that one which hangs or exits costs no other. */
    private TaskMark mark(Submission.Choice choice, ExerciseFolder exercise, int task, Runner runner, Path own)
            throws IOException, InterruptedException {
        String name = exercise.name() + " task " + task;
        String title = exercise.lesson().tasks().getOrDefault(task, "");
        if (choice.java().isEmpty() && choice.script().isEmpty()) {
            return new TaskMark(name, title, Mark.NOT_EARNED, MISSING, "");
        }
        Path output = Files.createDirectories(own.resolve(exercise.name() + "-" + task));
        Path java = choice.java().isPresent()
                ? Files.writeString(
                        output.resolve(ExerciseFolder.ANSWERS),
                        choice.java().get().text())
                : exercise.stub();
        Job job = Job.tasks(exercise, java, output)
                .only(task)
                .with(RunParameters.SEED, Long.toString(seed))
                .with(RunParameters.ANSWER_SECONDS, Integer.toString(answerSeconds));
        if (choice.script().isPresent()) {
            job = job.withScript(Files.writeString(
                    output.resolve(ExerciseFolder.SHELL_ANSWERS),
                    choice.script().get().text()));
        }
        JobResult result = runner.run(job);
        UnaryOperator<String> plain = text -> text.replace(exercise.display(output) + File.separator, "");
        if (result instanceof JobResult.NotCompiled) {
            return new TaskMark(name, title, Mark.NOT_EARNED, NOT_COMPILED, plain.apply(result.problem()));
        }
        if (!(result instanceof JobResult.Ran ran)) {
            return new TaskMark(name, title, Mark.UNKNOWN, Outcome.LAB_FAULT.label(), result.problem());
        }
        Verdict verdict = ran.run().tasks().get(0).verdict();
        Mark mark =
                switch (verdict.outcome()) {
                    case DONE -> Mark.EARNED;
                    case TO_DO, WRONG -> Mark.NOT_EARNED;
                    case LAB_FAULT -> Mark.UNKNOWN;
                };
        return new TaskMark(name, title, mark, verdict.outcome().label(), plain.apply(verdict.reason()));
    }

    private static String firstLine(String text) {
        String line = text.lines().findFirst().orElse("");
        return line.length() > LONGEST_NOTE ? line.substring(0, LONGEST_NOTE) + "..." : line;
    }

    @Override
    public void close() throws IOException {
        compiler.close();
    }
}
