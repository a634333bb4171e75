package org.partitionlab.course.internal.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.course.internal.answers.AnswerOutput;
import org.partitionlab.course.internal.answers.Person;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.Lesson;
import org.partitionlab.course.internal.console.TranscriptText;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.course.internal.transcript.RandomChoiceDetector;
import org.partitionlab.course.internal.transcript.Transcript;
import org.partitionlab.support.internal.ConsoleText;

/** One run of one exercise: where its files are, what it prints, and its record. */
public final class ExerciseRun {
    private static final String TRANSCRIPT_FILE = "transcript.txt";

    private final CourseUnit exercise;
    private final Lesson lesson;
    private final Path answers;
    private final Path output;
    private final VerdictText verdicts;
    private final Seed seed;
    private final @Nullable Person person;
    private final PrintStream console;
    private final @Nullable ProgressKeeper progress;
    private final List<Section> sections = new CopyOnWriteArrayList<>();
    private final Map<String, String> observations = new LinkedHashMap<>();

    /** With an {@code answersVersion}, the verdicts count towards the student's progress. */
    public ExerciseRun(
            CourseUnit exercise,
            Path answers,
            @Nullable String answersVersion,
            Path output,
            VerdictText verdicts,
            Seed seed,
            @Nullable Person person)
            throws IOException {
        this.person = person;
        console = person == null
                ? AnswerOutput.install()
                : new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        this.seed = seed;
        this.verdicts = verdicts;
        this.exercise = exercise;
        this.answers = answers;
        this.output = Files.createDirectories(output);
        lesson = exercise.lesson();
        progress = answersVersion == null ? null : new ProgressKeeper(exercise, answersVersion, console);
        if (progress != null) {
            progress.begin();
        }
        Files.deleteIfExists(output.resolve(RunRecord.FILE_NAME));
        KafkaLog.sendTo(output.resolve(KafkaLog.FILE_NAME));
    }

    public CourseUnit exercise() {
        return exercise;
    }

    public boolean isOfSolution() {
        return exercise instanceof ExerciseFolder own && answers.equals(own.solution());
    }

    public Seed seed() {
        return seed;
    }

    /** Leaves word for the runner that, if this JVM now ends without a verdict, an answer has run in it. */
    public void beforeAnswer(int number) {
        List<Section> all = new ArrayList<>(sections);
        all.add(new Section(
                number,
                title(number),
                List.of(),
                Verdict.wrong(
                        Verdict.Kind.ANSWER_EXITED,
                        "Your answer ended the JVM, and with it the whole run. Use return.",
                        answersFile())));
        try {
            record(all).write(output.resolve(RunRecord.IF_HALTED_FILE_NAME));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private RunRecord record(List<Section> all) {
        return new RunRecord(
                RunRecord.FORMAT,
                exercise.name(),
                lesson.title(),
                LabCluster.kafkaVersion(),
                all,
                observations,
                seed.value());
    }

    public String answersFile() {
        return exercise.display(answers);
    }

    public String logFile() {
        return exercise.display(output.resolve(KafkaLog.FILE_NAME));
    }

    public void begin(int brokers) {
        String title = exercise.name() + ": " + lesson.title();
        String cluster =
                "Kafka " + LabCluster.kafkaVersion() + ", " + brokers + (brokers == 1 ? " broker" : " brokers");
        console.print(
                "\n" + title + " ".repeat(Math.max(3, 100 - title.length() - cluster.length())) + cluster + "\n\n");
    }

    public Transcript beginSection(int number) {
        if (person != null) {
            return new Transcript(person::show, null);
        }
        console.print(TranscriptText.heading(number, title(number)));
        TranscriptText text = new TranscriptText(true);
        return new Transcript(
                entry -> console.print(text.of(entry)),
                number == Section.WALKTHROUGH ? null : new RandomChoiceDetector());
    }

    public void endSection(int number, Transcript transcript, Verdict verdict) throws IOException {
        Files.deleteIfExists(output.resolve(RunRecord.IF_HALTED_FILE_NAME));
        String reason =
                verdict.outcome() == Outcome.WRONG ? transcript.normaliser().text(verdict.reason()) : verdict.reason();
        sections.add(new Section(number, title(number), transcript.normalised(), verdict.withReason(reason)));
        if (number != Section.WALKTHROUGH) {
            console.print("  => " + verdicts.label(verdict.outcome()) + "\n\n");
            if (progress != null) {
                progress.keep(number, verdict.outcome());
            }
        }
    }

    public void observe(String name, String value) {
        if (observations.putIfAbsent(name, value) != null) {
            throw new IllegalArgumentException(
                    "The observation \"" + name + "\" is made twice. Give each its own name.");
        }
    }

    /** Saves the record, and prints the verdicts. Advice on what to do next is for a person at the console. */
    public void finish(boolean advise) throws IOException {
        RunRecord run = record(sections);
        String result = verdicts.of(run) + (advise && exercise instanceof ExerciseFolder own ? advice(run, own) : "");
        console.print(result.isEmpty() ? "" : TranscriptText.heading(Section.WALKTHROUGH, "Result") + result + "\n");
        console.flush();
        run.write(output.resolve(RunRecord.FILE_NAME));
        StringBuilder whole = new StringBuilder();
        TranscriptText text = new TranscriptText(false);
        for (Section section : sections) {
            whole.append(TranscriptText.heading(section.number(), section.title()));
            section.transcript().forEach(entry -> whole.append(text.of(entry)));
        }
        Files.writeString(output.resolve(TRANSCRIPT_FILE), whole + VerdictText.PLAIN.of(run));
    }

    private String advice(RunRecord run, ExerciseFolder exercise) {
        String command = "mvn test -pl exercises/";
        boolean unsolved = run.tasks().stream().anyMatch(task -> task.verdict().outcome() != Outcome.DONE);
        String next;
        if (isOfSolution()) {
            next = "That was the solution. To try it yourself:  " + command + exercise.name();
        } else if (run.hasLabFault()) {
            next = "A LAB FAULT says nothing about your answer. To run again:  " + command + exercise.name();
        } else if (unsolved) {
            next = "Edit       " + answersFile()
                    + (Files.exists(exercise.shellAnswers())
                            ? "\n  or       " + exercise.display(exercise.shellAnswers())
                            : "")
                    + "\nThen run   " + command + exercise.name() + "\nBy hand    ./lab try " + exercise.name()
                    + "\nHints      "
                    + exercise.display(exercise.lessonFile())
                    + "\n\nMaven reports BUILD FAILURE below until every task is DONE.";
        } else if (run.tasks().size() < lesson.tasks().size()) {
            next = "To run all " + lesson.tasks().size() + " tasks:  " + command + exercise.name();
        } else {
            next = exercise.next()
                    .map(following -> "Next, read " + exercise.display(following.lessonFile()) + " and run:  " + command
                            + following.name())
                    .orElse("That was the last exercise. ./lab list shows your progress.");
        }
        return "\n"
                + ConsoleText.indent(
                        next + "\n" + TRANSCRIPT_FILE + " and " + KafkaLog.FILE_NAME + " are in "
                                + exercise.display(output),
                        2);
    }

    private String title(int number) {
        String title =
                number == Section.WALKTHROUGH ? "Walkthrough" : lesson.tasks().get(number);
        if (title == null) {
            throw new IllegalStateException(
                    exercise.display(exercise.lessonFile()) + " has no line \"=== Task " + number + ": Title\".");
        }
        return title;
    }
}
