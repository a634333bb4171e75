package org.partitionlab.rehearsal.internal.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.cluster.Reading;
import org.partitionlab.rehearsal.internal.run.OwnedCluster;
import org.partitionlab.rehearsal.internal.run.Stages;
import org.partitionlab.support.internal.Polling;

/** Takes a program through one stage after another, from its start to its end. */
public final class Trial implements AutoCloseable {

    /** Between a commit and the output that belongs to it. A record that comes later still is found at the end. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    /** Where no later stage would give a record more time, or its loss would end the run. */
    private static final Duration LAST_GRACE = Duration.ofSeconds(15);

    private static final Duration TO_EXIT = Duration.ofSeconds(30);
    private static final int CALM_ROUNDS = 3;
    private static final int CALM_BURST = 60;

    private final Path folder;
    private final Contract contract;
    private final Stages stages;
    private final Bench bench;
    private final WarmUp warmUp;
    private final Casebook cases;
    private boolean over;
    private boolean abandoned;

    /** What is done to the cluster or the program in a stage. */
    public interface Harm {
        Strike strike() throws IOException, InterruptedException;

        /** Ends what is left of it, also if the program got stuck halfway. */
        default void mend() {}
    }

    public Trial(OwnedCluster owned, Contract contract, Stages stages) throws IOException, InterruptedException {
        this.contract = contract;
        this.stages = stages;
        folder = owned.folder();
        bench = new Bench(owned, contract, stages);
        warmUp = new WarmUp(bench, stages);
        cases = new Casebook(bench);
    }

    public Bench bench() {
        return bench;
    }

    /**
     * Starts the program, and runs it with no fault. If it breaks its promise even so, no later stage is run.
     *
     * @throws LabException if it does not keep to the contract
     */
    public void start() throws IOException, InterruptedException {
        warmUp.run();
        cases.beginAt(bench.mark());
        if (bench.isJudgedByCommitsAlone()) {
            bench.output
                    .lastLines()
                    .lines()
                    .reduce((earlier, later) -> later)
                    .ifPresent(line ->
                            cases.remark("It may be rejecting the records. Before the first fault it printed: \"" + line
                                    + "\"." + WarmUp.onValues(contract)));
        }
        StageResult calm = stage(ProgramReport.NO_FAULT, null, () -> {
            for (int round = 0; round < CALM_ROUNDS; round++) {
                // Work that is done in parallel shows its disorder only if several records wait.
                bench.giveWork(CALM_BURST);
                bench.awaitRecovery();
            }
            cases.learnTraits(warmUp.holdsOutputBack(cases.mark()));
            return Strike.hit("");
        });
        Reading outcome = bench.role.outcome();
        if (contract.reads()
                && contract.promise().forbidsDoubles()
                && outcome.doubled().size() > 0.9 * outcome.seen().size()) {
            throw warmUp.failure("The program shows every record more than once, so doubles cannot be told. Make it"
                    + " print, or write, each value exactly once.");
        }
        over |= calm.verdict().isBroken();
    }

    /** Whether no further stage can be run. */
    public boolean isOver() {
        return over;
    }

    /** Does the harm, waits until the program works again, and then until it has got through what it was given. */
    public StageResult stage(String name, @Nullable FaultKind fault, Harm harm)
            throws IOException, InterruptedException {
        if (over) {
            return skip(name, fault, "It was not run, since the program had failed before.");
        }
        bench.beginStage(fault);
        bench.output.mark(name);
        Strike strike = Strike.hit("");
        try {
            strike = harm.strike();
            harm.mend();
            bench.awaitRecovery();
            int upTo = bench.mark();
            List<Ledger.Entry> suspects =
                    drain(cases.mark(), upTo, name.equals(ProgramReport.NO_FAULT) ? LAST_GRACE : GRACE);
            StageResult result = cases.add(
                    name,
                    fault,
                    new Casebook.Ending(strike, bench.recovery(), bench.waits().whySlow(), null, ""),
                    upTo,
                    suspects);
            stages.tell(result.summary());
            return result;
        } catch (Stuck stuck) {
            bench.program().kill();
            Casebook.Ending ending = new Casebook.Ending(strike, Duration.ZERO, "", stuck, bench.output.lastLines());
            stages.tell("STUCK: " + stuck.getMessage() + " It is started again.");
            harm.mend();
            return cases.add(name, fault, ending, startAgain(), List.of());
        }
    }

    private StageResult skip(String name, @Nullable FaultKind fault, String why) {
        return cases.add(name, fault, new Casebook.Ending(Strike.missed(why)), cases.mark(), List.of());
    }

    /**
     * What the lab's own restart loses or doubles is no part of the next stage. Returns the mark at which that begins.
     */
    private int startAgain() throws IOException, InterruptedException {
        int from = bench.mark();
        bench.program().start();
        bench.beginStage(FaultKind.KILL_APP);
        try {
            bench.awaitRecovery();
            int upTo = bench.mark();
            drain(from, upTo, GRACE);
            return upTo;
        } catch (Stuck again) {
            over = true;
            return bench.mark();
        }
    }

    /** Waits until each record between two marks is done or has been passed over. Returns those that are missing. */
    private List<Ledger.Entry> drain(int from, int upTo, Duration grace) throws InterruptedException {
        bench.waits()
                .require(
                        "to get to ",
                        () -> cases.missing(from, upTo).stream()
                                .filter(entry -> !bench.role.wentPast(entry))
                                .map(Ledger.Entry::value)
                                .limit(3)
                                .toList());
        bench.waits().awaitOpenTransactions();
        bench.role.catchUp();
        List<Ledger.Entry> suspects = cases.missing(from, upTo);
        var unused = bench.waits()
                .holdsWithin(grace, () -> bench.role.missing(suspects).isEmpty());
        bench.role.catchUp();
        return bench.role.missing(suspects);
    }

    /** The cluster has failed, so the program's end is not judged. */
    public void abandon() {
        skip("the rest", null, "The rehearsal ended early.");
        abandoned = true;
    }

    /** Ends the program, reads once more, and judges every stage. */
    public ProgramReport finish() throws IOException, InterruptedException {
        bench.feed(false);
        if (!abandoned && bench.program().running() > 0) {
            if (contract.reads()) {
                // With no commit, nothing says that it has given a record up.
                boolean commits = bench.commits();
                Polling.every(Duration.ofMillis(50))
                        .atMost(commits || over ? Duration.ZERO : LAST_GRACE)
                        .until(() -> cases.missing().isEmpty());
                bench.program().stopOldest();
            } else {
                endInput();
            }
            bench.role.catchUp();
        }
        bench.program().kill();
        bench.waits().checkRun();
        if (!abandoned && !cases.missing().isEmpty()) {
            bench.waits().awaitOpenTransactions();
            bench.role.catchUp();
        }
        if (bench.consumer()
                .filter(consumer -> consumer.isJudgedByCommitsAlone() && consumer.showsRecords())
                .isPresent()) {
            throw warmUp.failure(
                    "The program printed its records only long after it had committed them. " + WarmUp.BUFFERS);
        }
        return cases.report(abandoned ? Set.of() : cases.goneFromTheTopic());
    }

    private void endInput() throws IOException, InterruptedException {
        bench.beginStage(null);
        bench.output.mark("its input ends");
        // A last burst shows whether it flushes before it exits.
        bench.giveWork(CALM_BURST);
        bench.program().closeInput();
        try {
            // Its exit ends either wait. One that lives on has its time to deliver what it has printed.
            var unused = bench.waits().holdsWithin(TO_EXIT, () -> false)
                    || bench.waits()
                            .await(
                                    "the program to exit",
                                    () -> cases.missing(cases.mark(), bench.mark())
                                            .isEmpty());
            cases.remark("The program did not exit when its input ended, and was stopped.");
            bench.program().stopOldest();
        } catch (Stuck exited) {
            bench.program().kill();
        }
        bench.role.catchUp();
        if (!over) {
            cases.add(ProgramReport.END_OF_INPUT, null, new Casebook.Ending(Strike.hit("")), bench.mark(), List.of());
        }
    }

    public void copyLogTo(Path output) throws IOException {
        Files.copy(
                folder.resolve(ProgramOutput.FILE_NAME),
                output.resolve(ProgramOutput.FILE_NAME),
                StandardCopyOption.REPLACE_EXISTING);
    }

    @Override
    public void close() throws IOException {
        cases.close();
        bench.close();
    }
}
