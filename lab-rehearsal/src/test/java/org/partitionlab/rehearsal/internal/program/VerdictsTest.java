package org.partitionlab.rehearsal.internal.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.partitionlab.rehearsal.internal.run.Finding;

/** The rules as a table. ZooIT holds them to real programs. */
class VerdictsTest {

    private static final List<String> SOME = List.of("a", "b", "c", "d");

    static Contract contract(String kind, Promise promise) {
        return new Contract(
                "run",
                !kind.equals("producer"),
                promise,
                true,
                "orders",
                3,
                Map.of(),
                kind.equals("pipeline") ? "out" : null,
                "{id}",
                null,
                Duration.ofSeconds(9),
                cause -> "page");
    }

    static StageResult judge(String kind, Promise promise, FaultKind fault, String what, String traits) {
        Strike strike = what.contains("missed")
                ? Strike.missed("No.")
                : what.contains("n/a") ? Strike.doesNotApply("No.") : Strike.hit("Yes.");
        Observed seen = new Observed(
                fault == null ? ProgramReport.NO_FAULT : fault.toString(),
                fault,
                strike,
                10,
                what.contains("lost") ? SOME : List.of(),
                what.contains("doubled") ? SOME : List.of(),
                what.contains("reordered") ? SOME : List.of(),
                what.contains("stuck") ? "It stands still." : "",
                "",
                1,
                2,
                Duration.ofMillis(1250),
                "");
        return new Verdicts(
                        contract(kind, promise),
                        new Traits(
                                traits.contains("acks=1") ? 1 : -1,
                                traits.contains("idempotent"),
                                !traits.contains("no-commits"),
                                traits.contains("holds-back"),
                                traits.contains("spreads"),
                                traits.contains("exited")))
                .on(seen);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            consumer, AT_LEAST_ONCE, KILL_APP,       doubled,        -,          SURVIVED,
            consumer, AT_MOST_ONCE,  KILL_APP,       lost,           -,          SURVIVED,
            consumer, AT_MOST_ONCE,  KILL_APP,       lost doubled,   -,          DOUBLED,   COMMIT_AFTER_WORK
            consumer, EXACTLY_ONCE,  KILL_APP,       lost doubled,   -,          LOST,      COMMIT_BEFORE_WORK
            consumer, AT_LEAST_ONCE, KILL_APP,       lost,           no-commits, LOST,      NO_COMMITS
            consumer, AT_LEAST_ONCE, KILL_APP,       lost,           holds-back, UNKNOWN,
            consumer, AT_LEAST_ONCE, GROW,           lost,           holds-back, LOST,      OFFSET_RESET
            consumer, AT_LEAST_ONCE, ,               lost,           -,          LOST,      SKIPS_RECORDS
            consumer, AT_LEAST_ONCE, ,               reordered,      -,          REORDERED, PARALLEL_WORK
            consumer, AT_MOST_ONCE,  ROLL,           stuck doubled,  -,          STUCK,     NEVER_RESUMES
            consumer, AT_LEAST_ONCE, ROLL,           stuck,          exited,     STUCK,     EXITS
            consumer, AT_LEAST_ONCE, GROW,           stuck,          -,          STUCK,     NEW_PARTITIONS
            consumer, AT_LEAST_ONCE, ROLL,           missed,         -,          UNKNOWN,
            consumer, AT_LEAST_ONCE, ROLL,           missed lost,    -,          LOST,      COMMIT_BEFORE_WORK
            consumer, AT_LEAST_ONCE, ROLL,           n/a,            -,          SKIPPED,
            producer, AT_LEAST_ONCE, ISOLATE_LEADER, lost,           acks=1,     LOST,      ACKS
            producer, AT_LEAST_ONCE, KILL_APP,       lost,           acks=1,     LOST,      PRINTS_TOO_EARLY
            producer, EXACTLY_ONCE,  LOST_REPLY,     doubled,        -,          DOUBLED,   IDEMPOTENCE
            producer, EXACTLY_ONCE,  LOST_REPLY,     doubled,        idempotent, DOUBLED,   SENDS_AGAIN
            producer, AT_LEAST_ONCE, MOVE,           reordered,      -,          REORDERED, IDEMPOTENCE
            producer, AT_LEAST_ONCE, ,               reordered,      spreads,    REORDERED, KEY_IGNORED
            pipeline, AT_LEAST_ONCE, KILL_APP,       lost,           acks=1,     LOST,      OUTPUT_NOT_AWAITED
            pipeline, AT_LEAST_ONCE, ISOLATE_LEADER, lost,           acks=1,     LOST,      ACKS
            pipeline, EXACTLY_ONCE,  KILL_APP,       doubled,        -,          DOUBLED,   COMMIT_AFTER_WORK
            pipeline, EXACTLY_ONCE,  LOST_REPLY,     doubled,        -,          DOUBLED,   IDEMPOTENCE
            """)
    void whatWasSeenIsHeldAgainstThePromise(
            String kind, Promise promise, FaultKind fault, String what, String traits, Verdict verdict, Cause cause) {
        StageResult result = judge(kind, promise, fault, what, traits);

        assertThat(result.verdict()).isEqualTo(verdict);
        assertThat(result.breaches().stream().map(StageResult.Breach::cause).findFirst())
                .isEqualTo(Optional.ofNullable(cause));
    }

    private static ProgramReport report(Promise promise, ProgramReport.Evidence evidence, String... whats) {
        List<StageResult> stages = Stream.of(whats)
                .map(what -> judge("consumer", promise, FaultKind.KILL_APP, what, ""))
                .toList();
        return new ProgramReport(
                "run", "consumer", promise, false, evidence, null, stages, List.of(), List.of(), List.of());
    }

    @Test
    void aBreachWinsOverWhatCouldNotBeToldAndThatOverAPass() {
        assertThat(report(Promise.AT_LEAST_ONCE, ProgramReport.Evidence.PRINTED, "", "n/a")
                        .exitStatus())
                .isZero();
        assertThat(report(Promise.AT_LEAST_ONCE, ProgramReport.Evidence.PRINTED, "", "missed")
                        .exitStatus())
                .isEqualTo(2);
        assertThat(report(Promise.AT_LEAST_ONCE, ProgramReport.Evidence.PRINTED, "lost", "missed")
                        .exitStatus())
                .isOne();
    }

    @Test
    void commitsAloneNeverShowThatAPromiseHeld() {
        assertThat(report(Promise.AT_LEAST_ONCE, ProgramReport.Evidence.COMMITS, "")
                        .verdict())
                .contains("cannot be seen")
                .doesNotContain("held");
        assertThat(report(Promise.EXACTLY_ONCE, ProgramReport.Evidence.COMMITS, "")
                        .exitStatus())
                .isEqualTo(2);
    }

    @Test
    void oneCauseIsOneFindingAndEachKindHasOne() {
        List<Finding> findings = report(
                        Promise.EXACTLY_ONCE,
                        ProgramReport.Evidence.PRINTED,
                        "lost",
                        "lost doubled",
                        "reordered",
                        "stuck")
                .findings(cause -> "page");

        assertThat(findings)
                .extracting(Finding::kind)
                .containsExactlyElementsOf(Stream.of(Finding.Kind.values())
                        .filter(Finding.Kind::isOfProgram)
                        .toList());
        assertThat(findings.get(0).what()).isEqualTo("4 records were passed over, and never handled: a, b, c, ...");
        assertThat(findings.get(0).also()).hasSize(1);
    }

    @Test
    void theManualHasEachCauseAndEachFault() throws IOException {
        String manual = Files.readString(Path.of("../docs/survive.adoc"));

        assertThat(Cause.values()).allMatch(cause -> manual.contains("|`" + cause + "`"));
        assertThat(FaultKind.values()).allMatch(fault -> manual.contains("|`" + fault + "`"));
    }
}
