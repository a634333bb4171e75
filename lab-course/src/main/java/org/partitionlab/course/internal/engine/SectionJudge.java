package org.partitionlab.course.internal.engine;

import java.util.Optional;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.cluster.internal.UnusableKafkaException;
import org.partitionlab.course.internal.answers.AnswerRunner;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Unsolved;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.support.internal.Causes;
import org.partitionlab.support.internal.DiskSpace;
import org.partitionlab.support.internal.FullDiskException;

/** Runs a task or a walkthrough, and decides whether a failure is the answer's or the lab's. */
public final class SectionJudge {
    private SectionJudge() {}

    /** The author's method. */
    public interface Body {
        void execute() throws Throwable;
    }

    public static Verdict judge(Body section, SectionRun stage, AnswerRunner answers, String logFile) {
        Optional<String> fullBefore = DiskSpace.temporaryFull();
        Verdict verdict = run(section, stage, answers, logFile);
        // On a full disk a right answer fails too, and in any way: a tool's file is empty, a replica never catches up.
        boolean suspect = verdict.outcome() == Outcome.LAB_FAULT
                || (verdict.outcome() == Outcome.WRONG && !verdict.causedBy(Verdict.Kind.ANSWER_OVERLOADED));
        return suspect
                ? DiskSpace.temporaryFull()
                        .or(() -> fullBefore)
                        .map(Verdict::fullDisk)
                        .orElse(verdict)
                : verdict;
    }

    private static Verdict run(Body section, SectionRun stage, AnswerRunner answers, String logFile) {
        try {
            Verdict verdict = Verdict.DONE;
            try {
                proceed(section, stage);
            } catch (Unsolved unsolved) {
                verdict = unsolved.verdict();
            }
            // If Kafka gave up on a node, neither a pass nor a failure says anything about the answer.
            if (!verdict.causedBy(Verdict.Kind.ANSWER_OVERLOADED)) {
                stage.checkHealth();
            }
            return verdict;
        } catch (Throwable fault) {
            KafkaLog.note(fault);
            return answers.linkageVerdict(fault).orElse(labFault(fault, logFile));
        }
    }

    private static void proceed(Body section, SectionRun stage) throws Throwable {
        try {
            section.execute();
        } catch (RuntimeException tripped) {
            // A check that trips over an answer's damage is not at fault.
            KafkaLog.note(tripped);
            stage.requireNoDamage();
            throw tripped;
        }
        stage.requireNoDamage();
    }

    private static Verdict labFault(Throwable fault, String logFile) {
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
