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
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.course.internal.answers.AnswerOutput;
import org.partitionlab.course.internal.battery.ActTable;
import org.partitionlab.course.internal.catalog.Lesson;
import org.partitionlab.course.internal.console.TranscriptText;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.course.internal.progress.HandTranscripts;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.course.internal.transcript.Transcript;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** What one run tells: on the console, in its record, and in the student's progress. */
final class RunReport {
    private final RunConfig config;
    private final Lesson lesson;
    private final Path output;
    private final PrintStream console;
    private final List<Section> sections = new CopyOnWriteArrayList<>();
    private final Map<String, String> observations = new LinkedHashMap<>();

    RunReport(RunConfig config, int brokers) throws IOException {
        this.config = config;
        console = config.person().isEmpty()
                ? AnswerOutput.install()
                : new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        output = Files.createDirectories(config.output());
        lesson = config.unit().lesson();
        keepProgress(version -> ProgressFile.keepLastRun(config.unit()));
        Files.deleteIfExists(output.resolve(RunRecord.FILE_NAME));
        Files.deleteIfExists(output.resolve(ActTable.FILE_NAME));
        KafkaLog.sendTo(output.resolve(KafkaLog.FILE_NAME));

        String title = config.unit().name() + ": " + lesson.title();
        String cluster = "Kafka " + LabCluster.kafkaVersion() + ", " + Phrases.count(brokers, "broker", "brokers");
        console.print(
                "\n" + title + " ".repeat(Math.max(3, 100 - title.length() - cluster.length())) + cluster + "\n\n");
    }

    Transcript begin(int number) {
        if (config.answers() instanceof RunConfig.ByHand hand) {
            return Transcript.told(hand.person()::show);
        }
        console.print(TranscriptText.heading(number, title(number)));
        Consumer<Entry> show = entry -> console.print(TranscriptText.ABRIDGED.of(entry));
        return number == Section.WALKTHROUGH ? Transcript.told(show) : Transcript.ofProgram(show);
    }

    /** Leaves word for the runner that, if this JVM now ends without a verdict, an answer has run in it. */
    void beforeAnswer(int number) {
        String reason = "Your answer ended the JVM, and with it the whole run. Use return.";
        Verdict verdict = Verdict.wrong(Verdict.Kind.ANSWER_EXITED, reason, config.answersFile());
        List<Section> all = new ArrayList<>(sections);
        all.add(new Section(number, title(number), List.of(), verdict));
        try {
            record(all).write(output.resolve(RunRecord.IF_HALTED_FILE_NAME));
            config.host().wrote(output.resolve(RunRecord.IF_HALTED_FILE_NAME));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void observe(String name, String value) {
        if (observations.putIfAbsent(name, value) != null) {
            throw new IllegalArgumentException(
                    "The observation \"" + name + "\" is made twice. Give each its own name.");
        }
    }

    void end(int number, Transcript transcript, Verdict verdict) throws IOException {
        Files.deleteIfExists(output.resolve(RunRecord.IF_HALTED_FILE_NAME));
        Outcome outcome = verdict.outcome();
        String reason = outcome == Outcome.WRONG ? transcript.normaliser().text(verdict.reason()) : verdict.reason();
        sections.add(new Section(number, title(number), transcript.normalised(), verdict.withReason(reason)));
        if (number != Section.WALKTHROUGH) {
            console.print("  => " + config.host().style().label(outcome) + "\n\n");
            keepProgress(version ->
                    ProgressFile.update(config.unit(), progress -> progress.withResult(number, outcome, version)));
        }
    }

    /** Before the person is shown the verdict, since they may never leave the shell in good order. */
    void keepByHand(int number, Transcript transcript, Verdict verdict) throws IOException {
        if (config.person().isPresent() && Set.of(Outcome.DONE, Outcome.WRONG).contains(verdict.outcome())) {
            HandTranscripts.keep(config.unit(), number, transcript.normalised(), verdict);
        }
    }

    /** Prints the verdicts, and saves the record. */
    void finish() throws IOException {
        RunRecord run = record(sections);
        String leftOut = run.tasks().isEmpty() ? "" : lesson.leftOutText();
        String result = config.host().style().of(run) + leftOut + config.host().advice(run);
        console.print(result.isEmpty() ? "" : TranscriptText.heading(Section.WALKTHROUGH, "Result") + result + "\n");
        console.flush();

        run.write(output.resolve(RunRecord.FILE_NAME));
        StringBuilder whole = new StringBuilder();
        for (Section section : sections) {
            whole.append(TranscriptText.heading(section.number(), section.title()));
            section.transcript().forEach(entry -> whole.append(TranscriptText.WHOLE.of(entry)));
        }
        Files.writeString(output.resolve(TranscriptText.FILE_NAME), whole + VerdictText.PLAIN.of(run));
        for (String file : List.of(RunRecord.FILE_NAME, TranscriptText.FILE_NAME)) {
            config.host().wrote(output.resolve(file));
        }
        if (run.hasLabFault()) {
            config.host().wrote(output.resolve(KafkaLog.FILE_NAME));
        }
    }

    private interface ProgressWrite {
        void of(String version) throws IOException;
    }

    /** A failure is told, and changes no verdict. */
    private void keepProgress(ProgressWrite write) {
        try {
            if (config.answers() instanceof RunConfig.InFiles files && files.version() != null) {
                write.of(files.version());
            }
        } catch (IOException | UncheckedIOException | LabException e) {
            console.print(ConsoleText.wrap("Your progress could not be saved: " + e.getMessage(), 2));
        }
    }

    private RunRecord record(List<Section> all) {
        String name = config.unit().name();
        long seed = config.conditions().seed();
        return new RunRecord(
                RunRecord.FORMAT, name, lesson.title(), LabCluster.kafkaVersion(), all, observations, seed);
    }

    private String title(int number) {
        String title =
                number == Section.WALKTHROUGH ? "Walkthrough" : lesson.tasks().get(number);
        if (title == null) {
            throw new IllegalStateException(config.unit().display(config.unit().lessonFile())
                    + " has no line \"=== Task " + number + ": Title\".");
        }
        return title;
    }
}
