package org.partitionlab.runner.internal.marking;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.partitionlab.course.internal.RunParameters;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.JobResult;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.SourceCompiler;
import org.partitionlab.runner.internal.marking.StudentMarks.Mark;
import org.partitionlab.support.internal.JavaCommand;
import org.partitionlab.support.internal.LabException;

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
        this.exercises = exercises;
        this.answerSeconds = answerSeconds;
        this.runs = runs;
    }

    /** Each student gets a JVM of their own, so that nothing which one's code does can touch another's marks. */
    public StudentMarks mark(Submission submission) throws IOException, InterruptedException {
        List<Mark> marks = new ArrayList<>();
        Set<String> notes = new LinkedHashSet<>();
        try (Runner runner = new Runner(compiler, JavaCommand.ownClassPath())) {
            for (ExerciseFolder exercise : exercises) {
                for (int task : exercise.lesson().tasks().keySet()) {
                    marks.add(mark(submission, exercise, task, runner, notes));
                }
            }
        }
        String ownFolder = submission.folder() + File.separator;
        return new StudentMarks(
                submission.student(),
                marks,
                notes.stream().map(note -> note.replace(ownFolder, "")).toList());
    }

    /** Each task runs by itself, so that one which hangs or exits costs no other. */
    private Mark mark(Submission submission, ExerciseFolder exercise, int task, Runner runner, Set<String> notes)
            throws IOException, InterruptedException {
        Optional<Path> answers;
        Optional<Path> script;
        try {
            answers = submission.answersTo(exercise);
            script = submission.scriptFor(exercise);
            if (answers.isEmpty() && script.isEmpty()) {
                throw new LabException("missing");
            }
        } catch (LabException e) {
            notes.add(exercise.name() + ": " + e.getMessage());
            return Mark.NOT_EARNED;
        } catch (IOException | UncheckedIOException e) {
            notes.add(exercise.name() + ": LAB FAULT The files could not be read: " + e.getMessage());
            return Mark.UNKNOWN;
        }
        Path output = runs.resolve(submission.student()).resolve(exercise.name() + "-" + task);
        Job job = Job.tasks(exercise, answers.orElseGet(exercise::stub), output);
        JobResult result = runner.run(script.map(job::withScript)
                .orElse(job)
                .only(task)
                .with(RunParameters.SEED, Long.toString(seed))
                .with(RunParameters.ANSWER_SECONDS, Integer.toString(answerSeconds)));
        String subject = exercise.name() + " task " + task + ": ";
        if (result instanceof JobResult.NotCompiled) {
            notes.add(exercise.name() + ": does not compile: " + firstLine(result.problem()));
            return Mark.NOT_EARNED;
        }
        if (!(result instanceof JobResult.Ran ran)) {
            notes.add(subject + "LAB FAULT " + firstLine(result.problem()));
            return Mark.UNKNOWN;
        }
        Verdict verdict = ran.run().tasks().get(0).verdict();
        if (verdict.outcome() == Outcome.DONE) {
            return Mark.EARNED;
        }
        notes.add((subject + verdict.outcome().label() + " " + firstLine(verdict.reason())).strip());
        return verdict.outcome() == Outcome.LAB_FAULT ? Mark.UNKNOWN : Mark.NOT_EARNED;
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
