package org.partitionlab.rehearsal.internal.program;

import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.jspecify.annotations.Nullable;
import org.partitionlab.rehearsal.internal.run.OwnedCluster;
import org.partitionlab.rehearsal.internal.run.Stages;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.support.internal.Polling;

/** Waits for a program within the user's patience, and tells which of its timers a long wait is for. */
public final class ProgramWaits {

    /** A program that does nothing for so long is worth a word to the user. */
    static final Duration SLOW = Duration.ofSeconds(15);

    /** So is a transaction that is open for longer than this. */
    private static final Duration TRANSACTION = Duration.ofSeconds(5);

    private static final Duration STEP = Duration.ofSeconds(1);

    private final Bench bench;
    private final OwnedCluster owned;
    private final Contract contract;
    private final Stages stages;
    private final Set<String> timersTold = new LinkedHashSet<>();
    private @Nullable FaultKind fault;

    ProgramWaits(Bench bench, OwnedCluster owned, Contract contract, Stages stages) {
        this.bench = bench;
        this.owned = owned;
        this.contract = contract;
        this.stages = stages;
    }

    void beginStage(@Nullable FaultKind kind) {
        fault = kind;
        timersTold.clear();
    }

    /** Which timers it waited for in this stage; empty if it was never slow. */
    String whySlow() {
        return String.join(" ", timersTold);
    }

    /** Waits until nothing is pending. {@code what} and the list complete "Waiting for the program ...". */
    void require(String what, Supplier<List<String>> pending) throws InterruptedException {
        if (!awaitNone("the program " + what, pending)) {
            throw new Stuck(
                    "It failed " + what + Phrases.some(pending.get()) + " for " + Phrases.time(contract.patience())
                            + ".",
                    false);
        }
    }

    /** Says whether the condition came to hold within the user's patience. {@code what} completes "Waiting for ...". */
    public boolean await(String what, BooleanSupplier condition) throws InterruptedException {
        return awaitNone(what, () -> condition.getAsBoolean() ? List.of() : List.of(""));
    }

    /** The patience starts anew for as long as the program gets through what it was given before. */
    private boolean awaitNone(String what, Supplier<List<String>> pending) throws InterruptedException {
        int mark = bench.mark();
        int lag = bench.role.lagBefore(mark);
        Duration idle = Duration.ZERO;
        while (!holdsWithin(STEP, () -> pending.get().isEmpty())) {
            int before = lag;
            lag = bench.role.lagBefore(mark);
            idle = lag < before ? Duration.ZERO : idle.plus(STEP);
            if (idle.compareTo(contract.patience()) >= 0) {
                return false;
            } else if (idle.equals(SLOW)) {
                tellOfWait(what + Phrases.some(pending.get()), timers());
            }
        }
        return true;
    }

    private List<String> timers() throws InterruptedException {
        FaultKind kind = fault;
        boolean mayBeLeftOpen = kind != null
                && kind.hitsTheProgram()
                && transactions().filter(OpenTransactions::areUsed).isPresent();
        return mayBeLeftOpen
                ? List.of(FaultKind.timers(kind), OpenTransactions.TIMER)
                : List.of(FaultKind.timers(kind));
    }

    private void tellOfWait(String what, List<String> timers) {
        stages.tell("Waiting for " + what + ", for up to " + Phrases.time(contract.patience()) + "."
                + timers.stream()
                        .filter(timersTold::add)
                        .map(timer -> " " + timer)
                        .collect(Collectors.joining()));
    }

    private Optional<OpenTransactions> transactions() throws InterruptedException {
        Admin admin = owned.cluster().admin();
        return contract.writtenTopic().map(topic -> new OpenTransactions(admin, topic));
    }

    /**
     * Returns once all that the program has written by now can be read. Until then a missing record is only unseen.
     *
     * @throws LabException if a transaction stays open for longer than the user's patience
     */
    void awaitOpenTransactions() throws InterruptedException {
        Supplier<List<String>> hiding =
                transactions().map(OpenTransactions::hidingWhatIsWritten).orElse(List::of);
        if (stillHiding(hiding, TRANSACTION).isEmpty()) {
            return;
        }
        tellOfWait(
                "the end of a transaction in " + contract.writtenTopic().orElseThrow(),
                List.of(OpenTransactions.TIMER));
        List<String> left = stillHiding(hiding, contract.patience());
        if (!left.isEmpty()) {
            throw new LabException("A transaction has stayed open in " + Phrases.some(left) + " for "
                    + Phrases.time(contract.patience()) + ". It hides the records behind it, so the lab cannot judge."
                    + " Lower the program's transaction.timeout.ms, or give more --patience.");
        }
    }

    private List<String> stillHiding(Supplier<List<String>> hiding, Duration limit) throws InterruptedException {
        return Polling.every(Duration.ofMillis(10))
                .slowingTo(Duration.ofMillis(250))
                .atMost(limit)
                .until(
                        () -> {
                            checkRun();
                            return hiding.get();
                        },
                        List::isEmpty);
    }

    /**
     * Says whether the condition came to hold in time.
     *
     * @throws Stuck if the program has exited
     */
    public boolean holdsWithin(Duration limit, BooleanSupplier condition) throws InterruptedException {
        return Polling.every(Duration.ofMillis(10))
                .slowingTo(Duration.ofMillis(50))
                .atMost(limit)
                .until(() -> {
                    checkRun();
                    if (bench.program().running() == 0) {
                        throw new Stuck(
                                "It exited with status "
                                        + bench.program().exitStatus().orElse(-1) + ".",
                                true);
                    }
                    return condition.getAsBoolean();
                });
    }

    /** Throws if the run cannot go on, whatever the program does from now on. */
    void checkRun() throws InterruptedException {
        var unused = owned.cluster();
        bench.output.problem().ifPresent(problem -> {
            throw new LabException(problem);
        });
    }
}
