package org.partitionlab.classroom.internal.marking;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.partitionlab.classroom.internal.marking.HandedIn.Language;
import org.partitionlab.classroom.internal.marking.KeptMarks.Tried;
import org.partitionlab.classroom.internal.marking.TaskMark.Result;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.console.TranscriptText;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.JobResult;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.SourceCompiler;
import org.partitionlab.runner.internal.sandbox.Sandbox;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.JavaCommand;

/** Runs students' answers against the instructor's own tests. */
public final class Marker implements AutoCloseable {
    private static final int LONGEST_NOTE = 400;

    /** In characters. The last commands are those of the case that failed. */
    private static final int MOST_COMMANDS = 20_000;

    /** What a Java answer would need to reach its own check. No task needs any of it. */
    private static final Pattern REACHES_IN = Pattern.compile("java\\s*\\.\\s*lang\\s*\\.\\s*(reflect|invoke)"
            + "|setAccessible|forName"
            + "|getDeclared|ClassLoader|FileDescriptor|Unsafe|\\.\\s*internal\\b|/proc/|/tmp/private|\\\\u+00[2-7]");

    private final SourceCompiler compiler = new SourceCompiler();
    private final Terms terms;
    private final @Nullable Sandbox sandbox;
    private final Path runs;
    private final KeptMarks kept;

    /**
     * What is the same for the whole class.
     *
     * @param seed that of the drawn cases
     * @param countsByHand whether a task that is DONE by hand earns its mark
     */
    public record Terms(List<ExerciseFolder> exercises, int answerSeconds, long seed, boolean countsByHand) {}

    /**
     * Each run's transcript is kept under {@code runs}. With no sandbox, students' code has the instructor's rights.
     */
    public Marker(Terms terms, @Nullable Sandbox sandbox, Path runs) throws IOException {
        this.terms = terms;
        this.sandbox = sandbox;
        this.runs = runs;
        kept = new KeptMarks(
                List.of(terms.seed, terms.answerSeconds, sandbox == null ? "" : sandbox.limits()),
                JavaCommand.ownClassPath());
    }

    /**
     * Each student gets a JVM of their own, so that nothing which one's code does can touch another's marks.
     *
     * @param running told the exercise of each task that has no kept result, before that is run
     */
    public StudentMarks mark(Submission submission, Consumer<String> running) throws IOException, InterruptedException {
        Work work = new Work(submission, terms.exercises);
        Path own = Files.createDirectories(runs.resolve(submission.fileName()));
        ByHandWork byHand = new ByHandWork(work.manifests(), terms.exercises);
        byHand.writeTranscripts(own.resolve("by-hand"));
        List<TaskMark> marks = new ArrayList<>();
        Set<Note> notes = new LinkedHashSet<>(work.notes());
        try (Runner runner = new Runner(compiler, JavaCommand.ownClassPath(), sandbox)) {
            for (ExerciseFolder exercise : terms.exercises) {
                Work.Choice choice = work.choice(exercise);
                for (var task : exercise.lesson().tasks().entrySet()) {
                    Path output = own.resolve(exercise.name() + "-" + task.getKey());
                    Tried tried = tried(choice, exercise, task.getKey(), runner, output, running);
                    boolean counted = terms.countsByHand
                            && tried.result() != Result.DONE
                            && byHand.isDone(exercise, task.getKey());
                    var mark = new TaskMark(
                            TaskMark.name(exercise, task.getKey()),
                            task.getValue(),
                            counted ? Result.BY_HAND : tried.result(),
                            counted ? "" : tried.reason(),
                            choice.complete(),
                            counted ? "" : tried.commands(),
                            "./lab run " + exercise.name() + " --seed " + terms.seed);
                    marks.add(mark);
                    noteOn(mark, exercise).ifPresent(notes::add);
                }
                choice.used().stream()
                        .filter(file -> file.answers().language() == Language.JAVA)
                        .flatMap(file -> REACHES_IN
                                .matcher(file.answers().text())
                                .results()
                                .limit(1))
                        .forEach(found -> notes.add(new Note.ReachesIn(exercise.name(), found.group())));
            }
        }
        byHand.note(terms.countsByHand).ifPresent(notes::add);
        return new StudentMarks(submission.student(), marks, List.copyOf(notes), work.uses(), byHand.drillsDone());
    }

    private Tried tried(
            Work.Choice choice, ExerciseFolder exercise, int task, Runner runner, Path output, Consumer<String> running)
            throws IOException, InterruptedException {
        if (choice.used().isEmpty()) {
            Folders.delete(output);
            return new Tried(choice.complete() ? Result.MISSING : Result.NOT_MARKED, "", "");
        }
        String key = kept.keyOf(exercise, task, choice.used());
        Optional<Tried> known = kept.find(output, key);
        if (known.isPresent()) {
            return known.get();
        }
        running.accept(exercise.name());
        Tried tried = run(choice, exercise, task, runner, Folders.fresh(output));
        kept.keep(output, key, tried);
        return tried;
    }

    /** Each task runs by itself, so that one which hangs or exits costs no other. */
    private Tried run(Work.Choice choice, ExerciseFolder exercise, int task, Runner runner, Path output)
            throws IOException, InterruptedException {
        Job job = Job.tasks(exercise, write(choice, Language.JAVA, output).orElse(exercise.stub()), output);
        job = write(choice, Language.BASH, output).map(job::withScript).orElse(job);
        try {
            return triedIn(
                    runner.run(job.only(task).withSeed(terms.seed).withAnswerSeconds(terms.answerSeconds)),
                    exercise,
                    output);
        } catch (RuntimeException crash) {
            // One file that crashes the compiler, or one run whose record is nonsense, must not end the class's run.
            return new Tried(Result.LAB_FAULT, "The run failed: " + crash.getMessage(), "");
        }
    }

    private static Tried triedIn(JobResult result, ExerciseFolder exercise, Path output) {
        String folder = exercise.display(output) + File.separator;
        if (result instanceof JobResult.Ran ran) {
            Section section = ran.run().tasks().get(0);
            Verdict verdict = section.verdict();
            return new Tried(
                    Result.of(verdict.outcome()),
                    verdict.reason().replace(folder, ""),
                    section.done() ? "" : commandsIn(section));
        }
        return result instanceof JobResult.NotCompiled
                ? new Tried(Result.NOT_COMPILED, result.problem().replace(folder, ""), "")
                : new Tried(Result.LAB_FAULT, result.problem(), "");
    }

    private static String commandsIn(Section section) {
        String all = section.transcript().stream()
                .filter(entry ->
                        entry instanceof Entry.Command || entry instanceof Entry.Call || entry instanceof Entry.File)
                .map(TranscriptText.ABRIDGED::of)
                .collect(joining())
                .stripTrailing()
                .stripIndent();
        return all.length() <= MOST_COMMANDS
                ? all
                : "(The start is left out.)"
                        + all.substring(all.length() - MOST_COMMANDS).replaceFirst(".*", "");
    }

    private static Optional<Path> write(Work.Choice choice, Language language, Path folder) throws IOException {
        for (HandedIn file : choice.used()) {
            // An untouched Answers.java beside a script is the stub, which need not be compiled for each student.
            if (file.answers().language() == language
                    && (file.isEdited() || choice.used().size() == 1)) {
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
            // Other notes say why something was not marked, and what was done by hand.
            case DONE, BY_HAND, NOT_MARKED -> Optional.empty();
            case MISSING, NOT_COMPILED -> Optional.of(new Note.NotDone(exercise.name(), mark.result(), line));
            case TO_DO, WRONG, LAB_FAULT -> Optional.of(new Note.NotDone(mark.task(), mark.result(), line));
        };
    }

    @Override
    public void close() throws IOException {
        compiler.close();
    }
}
