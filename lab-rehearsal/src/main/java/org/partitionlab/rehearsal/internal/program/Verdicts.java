package org.partitionlab.rehearsal.internal.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.Phrases;

/** Holds what was seen against the promise, and names the likely cause. It asks no cluster. */
record Verdicts(Contract contract, Traits traits) {

    private static final int EXAMPLES = 3;

    StageResult on(Observed seen) {
        List<StageResult.Breach> breaches = new ArrayList<>();
        FaultKind fault = seen.fault();
        boolean stuck = !seen.stuck().isEmpty();
        boolean mayBeBuffer = traits.holdsOutputBack()
                && fault != null
                && fault.hitsTheProgram()
                && !seen.lost().isEmpty()
                && contract.promise().forbidsLoss();
        if (stuck) {
            // The lab has restarted it, and what that lost or doubled is not the fault's doing.
            Cause cause = traits.exited()
                    ? Cause.EXITS
                    : fault == FaultKind.GROW ? Cause.NEW_PARTITIONS : Cause.NEVER_RESUMES;
            breaches.add(new StageResult.Breach(Verdict.STUCK, seen.stuck(), cause));
        } else {
            if (contract.promise().forbidsLoss() && !seen.lost().isEmpty() && !mayBeBuffer) {
                String how =
                        contract.reads() ? " passed over, and never handled" : " printed, and never reached the topic";
                breaches.add(breach(Verdict.LOST, seen.lost(), how, causeOfLoss(seen)));
            }
            if (contract.promise().forbidsDoubles() && !seen.doubled().isEmpty()) {
                breaches.add(breach(
                        Verdict.DOUBLED,
                        seen.doubled(),
                        contract.reads() ? " handled more than once" : " written more than once",
                        causeOfDoubles(fault)));
            }
            if (!seen.reordered().isEmpty()) {
                breaches.add(
                        breach(Verdict.REORDERED, seen.reordered(), " out of order by key", causeOfDisorder(seen)));
            }
        }
        Verdict verdict =
                switch (seen.strike().result()) {
                    case HIT -> mayBeBuffer ? Verdict.UNKNOWN : Verdict.SURVIVED;
                    case MISSED -> Verdict.UNKNOWN;
                    case DOES_NOT_APPLY -> Verdict.SKIPPED;
                };
        return new StageResult(
                seen.name(),
                breaches.isEmpty() ? verdict : breaches.get(0).verdict(),
                mayBeBuffer
                        ? "Records are missing. " + WarmUp.BUFFERS
                        : seen.strike().words(),
                seen.records(),
                countOf(stuck ? List.of() : seen.lost()),
                countOf(stuck ? List.of() : seen.doubled()),
                countOf(stuck ? List.of() : seen.reordered()),
                stuck || seen.recovery().isZero() || seen.name().equals(ProgramReport.NO_FAULT)
                        ? null
                        : Math.round(seen.recovery().toMillis() / 100.0) / 10.0,
                stuck ? "" : seen.whySlow(),
                seen.began(),
                seen.ended(),
                breaches,
                seen.lastOutput());
    }

    private static StageResult.Count countOf(List<String> ids) {
        return new StageResult.Count(ids.size(), ids.stream().limit(EXAMPLES).toList());
    }

    private static StageResult.Breach breach(Verdict verdict, List<String> ids, String how, Cause cause) {
        String examples = String.join(", ", countOf(ids).examples()) + (ids.size() > EXAMPLES ? ", ..." : ".");
        return new StageResult.Breach(
                verdict, Phrases.count(ids.size(), "record was", "records were") + how + ": " + examples, cause);
    }

    private Cause causeOfLoss(Observed seen) {
        FaultKind fault = seen.fault();
        if (hitsKafka(seen) && fault != FaultKind.GROW && traits.weakAcks()) {
            return Cause.ACKS;
        } else if (!contract.reads()) {
            return Cause.PRINTS_TOO_EARLY;
        } else if (seen.name().equals(ProgramReport.NO_FAULT)) {
            return Cause.SKIPS_RECORDS;
        } else if (fault == FaultKind.GROW) {
            return Cause.OFFSET_RESET;
        } else if (!traits.commits()) {
            return Cause.NO_COMMITS;
        }
        return contract.outputTopic() == null ? Cause.COMMIT_BEFORE_WORK : Cause.OUTPUT_NOT_AWAITED;
    }

    private Cause causeOfDoubles(@Nullable FaultKind fault) {
        boolean byRetry = fault == null || !(fault.hitsTheProgram() || fault == FaultKind.COORDINATOR_CRASH);
        if (contract.writtenTopic().isPresent() && !traits.idempotent() && (byRetry || !contract.reads())) {
            return Cause.IDEMPOTENCE;
        }
        return contract.reads() ? Cause.COMMIT_AFTER_WORK : Cause.SENDS_AGAIN;
    }

    /** The stages of an upgrade have no fault's name, and restart brokers too. */
    private static boolean hitsKafka(Observed seen) {
        FaultKind fault = seen.fault();
        return fault == null
                ? !Set.of(ProgramReport.NO_FAULT, ProgramReport.END_OF_INPUT).contains(seen.name())
                : !fault.hitsTheProgram();
    }

    private Cause causeOfDisorder(Observed seen) {
        if (traits.spreadsKeys()) {
            return Cause.KEY_IGNORED;
        } else if (hitsKafka(seen) && contract.writtenTopic().isPresent() && !traits.idempotent()) {
            return Cause.IDEMPOTENCE;
        }
        return contract.reads() || !hitsKafka(seen) ? Cause.PARALLEL_WORK : Cause.SENDS_AGAIN;
    }
}
