package org.partitionlab.classroom.internal.marking;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.partitionlab.classroom.internal.marking.HandedIn.Language;
import org.partitionlab.classroom.internal.marking.TaskMark.Result;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.JobResult;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.SourceCompiler;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.JavaCommand;

/** Runs students' answers against the instructor's own tests. */
public final class Marker implements AutoCloseable {
    private static final int LONGEST_NOTE = 400;

    private final SourceCompiler compiler = new SourceCompiler();
    private final List<ExerciseFolder> exercises;
    private final int answerSeconds;
    private final long seed;
    private final Path runs;

    /** Every student gets the cases of the same seed. Each run's transcript is kept under {@code runs}. */
    public Marker(List<ExerciseFolder> exercises, int answerSeconds, long seed, Path runs) throws IOException {
        this.seed = seed;
        this.exercises = List.copyOf(exercises);
        this.answerSeconds = answerSeconds;
        this.runs = runs;
    }

    /** Each student gets a JVM of their own, so that nothing which one's code does can touch another's marks. */
    public StudentMarks mark(Submission submission) throws IOException, InterruptedException {
        Work work = new Work(submission, exercises);
        List<TaskMark> marks = new ArrayList<>();
        Set<Note> notes = new LinkedHashSet<>(work.notes());
        Path own = Folders.fresh(runs.resolve(submission.fileName()));
        try (Runner runner = new Runner(compiler, JavaCommand.ownClassPath())) {
            for (ExerciseFolder exercise : exercises) {
                Work.Choice choice = work.choice(exercise);
                for (var task : exercise.lesson().tasks().entrySet()) {
                    Tried tried = run(choice, exercise, task.getKey(), runner, own);
                    String name = TaskMark.name(exercise, task.getKey());
                    var mark = new TaskMark(name, task.getValue(), tried.result(), tried.reason(), choice.complete());
                    marks.add(mark);
                    noteOn(mark, exercise).ifPresent(notes::add);
                }
            }
        }
        return new StudentMarks(submission.student(), marks, List.copyOf(notes), work.uses());
    }

    private record Tried(Result result, String reason) {}

    /** Each task runs by itself, so that one which hangs or exits costs no other. */
    private Tried run(Work.Choice choice, ExerciseFolder exercise, int task, Runner runner, Path own)
            throws IOException, InterruptedException {
        if (choice.used().isEmpty()) {
            return new Tried(choice.complete() ? Result.MISSING : Result.NOT_MARKED, "");
        }
        Path output = Files.createDirectories(own.resolve(exercise.name() + "-" + task));
        Job job = Job.tasks(exercise, write(choice, Language.JAVA, output).orElse(exercise.stub()), output);
        job = write(choice, Language.BASH, output).map(job::withScript).orElse(job);
        JobResult result;
        try {
            result = runner.run(job.only(task).withSeed(seed).withAnswerSeconds(answerSeconds));
        } catch (IllegalStateException crash) {
            // The compiler runs in this JVM, and one file that crashes it must not end the class's run.
            return new Tried(Result.LAB_FAULT, "The run failed: " + crash.getMessage());
        }
        String folder = exercise.display(output) + File.separator;
        if (result instanceof JobResult.Ran ran) {
            Verdict verdict = ran.run().tasks().get(0).verdict();
            return new Tried(Result.of(verdict.outcome()), verdict.reason().replace(folder, ""));
        }
        return result instanceof JobResult.NotCompiled
                ? new Tried(Result.NOT_COMPILED, result.problem().replace(folder, ""))
                : new Tried(Result.LAB_FAULT, result.problem());
    }

    private static Optional<Path> write(Work.Choice choice, Language language, Path folder) throws IOException {
        for (HandedIn file : choice.used()) {
            if (file.answers().language() == language) {
                Path copy = folder.resolve(language.fileName());
                return Optional.of(Files.writeString(copy, file.answers().text()));
            }
        }
        return Optional.empty();
    }

    private static Optional<Note> noteOn(TaskMark mark, ExerciseFolder exercise) {
        String whole = mark.firstLine();
        String line = whole.length() > LONGEST_NOTE ? whole.substring(0, LONGEST_NOTE) + "..." : whole;
        return switch (mark.result()) {
            // The notes on the files say why something was not marked.
            case DONE, NOT_MARKED -> Optional.empty();
            case MISSING, NOT_COMPILED -> Optional.of(new Note.NotDone(exercise.name(), mark.result(), line));
            case TO_DO, WRONG, LAB_FAULT -> Optional.of(new Note.NotDone(mark.task(), mark.result(), line));
        };
    }

    @Override
    public void close() throws IOException {
        compiler.close();
    }
}
