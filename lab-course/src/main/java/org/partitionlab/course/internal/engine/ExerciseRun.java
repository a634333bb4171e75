package org.partitionlab.course.internal.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.cluster.internal.UnusableKafkaException;
import org.partitionlab.course.internal.answers.AnswerRunner;
import org.partitionlab.course.internal.answers.Answerer;
import org.partitionlab.course.internal.answers.JavaAnswers;
import org.partitionlab.course.internal.answers.PersonAnswers;
import org.partitionlab.course.internal.answers.ShellAnswers;
import org.partitionlab.course.internal.battery.ActTable;
import org.partitionlab.course.internal.clusters.ClusterPool;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.course.internal.transcript.Transcript;
import org.partitionlab.support.internal.Causes;
import org.partitionlab.support.internal.DiskSpace;
import org.partitionlab.support.internal.FullDiskException;
import org.partitionlab.support.internal.OnExit;

/** The engine: runs one exercise or drill, and decides whether a failure is the answer's or the lab's. */
public final class ExerciseRun {
    private final RunConfig config;
    private final ClusterPool.Shape shape;
    private final String answersClass;
    private final RunReport report;
    private final List<ActTable.Cell> cells = new ArrayList<>();

    /** The author's method. */
    public interface Body {
        void execute() throws Throwable;
    }

    /** {@code own} is the cluster that the author asks for. */
    public ExerciseRun(RunConfig config, ClusterPool.Shape own, String answersClass) throws IOException {
        // Kafka does not start under a Turkish locale, and an IDE may ignore the flags that Maven passes.
        Locale.setDefault(Locale.US);
        this.config = config;
        this.answersClass = answersClass;
        List<String> settings = new ArrayList<>();
        new TreeMap<>(config.conditions().settings()).forEach((key, value) -> settings.add(key + "=" + value));
        // A person takes their time, and Kafka's own election every five minutes would do their work.
        config.person().ifPresent(person -> settings.add("auto.leader.rebalance.enable=false"));
        settings.addAll(own.settings());
        shape = own.withSettings(settings);
        report = new RunReport(config, shape.brokers());
    }

    /** Present for a task that this Kafka release cannot run. */
    public Optional<String> whyLeftOut(int task) {
        return Optional.ofNullable(config.unit().lesson().leftOut().get(task));
    }

    /** Begins a task, or the {@link Section#WALKTHROUGH}. */
    public SectionRun begin(int number) {
        Transcript transcript = report.begin(number);
        AnswerRunner answers = new AnswerRunner(
                answerer(transcript),
                answersClass,
                config.answersFile(),
                Duration.ofSeconds(config.conditions().answerSeconds()),
                () -> report.beforeAnswer(number));
        return new SectionRun(number, config, shape, report, transcript, answers);
    }

    /** Runs the body, and gives the verdict. A person plays a walkthrough themselves: it has neither. */
    public Optional<Verdict> play(SectionRun section, Body body) throws IOException {
        if (config.person().isPresent() && section.number == Section.WALKTHROUGH) {
            section.cluster();
            lookAround(section, null);
            return Optional.empty();
        }
        AnswerRunner answers = section.answers();
        OnExit onExit = new OnExit(() -> finishIfTheAnswerExits(section));
        Verdict verdict = judge(section, body);
        onExit.cancel();
        answers.close();
        if (config.person().isEmpty() && verdict.outcome() == Outcome.DONE) {
            // For the handouts. A person reads it under the verdict.
            section.debrief().forEach(section.transcript()::add);
        }
        report.keepByHand(section.number, section.transcript(), verdict);
        lookAround(section, verdict);
        section.release(verdict.outcome() != Outcome.LAB_FAULT
                && !verdict.causedBy(Verdict.Kind.ANSWER_OVERLOADED)
                && !answers.stillRunning());
        report.end(section.number, section.transcript(), verdict);
        RunConfig.Acts acts = config.conditions().acts();
        if (acts != null
                && acts.insertion() == null
                && section.number != Section.WALKTHROUGH
                && verdict.outcome() == Outcome.DONE) {
            cells.addAll(ActTable.rowOf(section.number, section.recordings()));
            ActTable.FORMAT.write(
                    config.output().resolve(ActTable.FILE_NAME), new ActTable(ActTable.FORMAT.version(), cells));
        }
        return Optional.of(verdict);
    }

    public void finish() throws IOException {
        try {
            report.finish();
        } finally {
            config.host().ended(shape);
        }
    }

    private Answerer answerer(Transcript transcript) {
        if (!(config.answers() instanceof RunConfig.InFiles files)) {
            return new PersonAnswers(config.person().orElseThrow(), transcript);
        }
        Answerer java = new JavaAnswers(config.answersFile());
        Path script = files.script();
        return script == null
                ? java
                : new ShellAnswers(java, script, config.unit().display(script), config.host()::aroundAShellAnswer);
    }

    /** The cluster is never used again: there is no telling what a person has done to it. */
    private void lookAround(SectionRun section, @Nullable Verdict verdict) {
        config.person().ifPresent(person -> {
            try {
                boolean done = verdict != null && verdict.outcome() == Outcome.DONE;
                person.lookAround(verdict, done ? section.debrief() : List.of(), section);
            } finally {
                section.release(false);
            }
        });
    }

    private void finishIfTheAnswerExits(SectionRun section) throws IOException {
        Optional<Verdict> verdict = section.answers().exitVerdict();
        if (verdict.isPresent()) {
            try {
                report.end(section.number, section.transcript(), verdict.get());
                report.finish();
            } finally {
                section.release(false);
                ClusterPool.closeAll();
            }
        }
    }

    private Verdict judge(SectionRun section, Body body) {
        Optional<String> fullBefore = DiskSpace.temporaryFull();
        Verdict verdict;
        try {
            verdict = section.verdictOn(body);
        } catch (Throwable fault) {
            KafkaLog.note(fault);
            verdict = section.answers().linkageVerdict(fault).orElse(labFault(fault));
        }
        // On a full disk a right answer fails too, and in any way: a tool's file is empty, a replica never catches up.
        boolean suspect = verdict.outcome() == Outcome.LAB_FAULT
                || (verdict.outcome() == Outcome.WRONG && !verdict.causedBy(Verdict.Kind.ANSWER_OVERLOADED));
        Optional<String> full = suspect ? DiskSpace.temporaryFull().or(() -> fullBefore) : Optional.empty();
        return full.map(Verdict::fullDisk).orElse(verdict);
    }

    private Verdict labFault(Throwable fault) {
        String logFile = config.unit().display(config.output().resolve(KafkaLog.FILE_NAME));
        for (Throwable cause : Causes.of(fault)) {
            if (cause instanceof FullDiskException) {
                return Verdict.fullDisk(String.valueOf(cause.getMessage()));
            } else if (cause instanceof UnusableKafkaException) {
                return Verdict.labFault(Verdict.Kind.KAFKA_UNUSABLE, String.valueOf(cause.getMessage()), logFile);
            }
        }
        return Verdict.labFault(Verdict.Kind.LAB_DEFECT, fault.toString().strip(), logFile);
    }
}
