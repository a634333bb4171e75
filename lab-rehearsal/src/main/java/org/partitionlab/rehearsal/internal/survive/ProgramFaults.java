package org.partitionlab.rehearsal.internal.survive;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.partitionlab.rehearsal.internal.program.Bench;
import org.partitionlab.rehearsal.internal.program.Contract;
import org.partitionlab.rehearsal.internal.program.GroupWatch;
import org.partitionlab.rehearsal.internal.program.Program;
import org.partitionlab.rehearsal.internal.program.Promise;
import org.partitionlab.rehearsal.internal.program.Strike;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.support.internal.Polling;

/** The faults that are done to the program itself. */
record ProgramFaults(Bench bench, Random random) {

    /** Each commit is one chance, and by default a client commits every 5 s. */
    private static final Duration HUNT = Duration.ofSeconds(16);

    /** For output that is on its way through pipes. */
    private static final Duration SETTLE = Duration.ofMillis(300);

    /** On a busy machine, a print or a commit that is still on its way can look like the moment for this long. */
    private static final Duration CONFIRM = Duration.ofSeconds(3);

    private static final Duration WITH_NO_GROUP = Duration.ofSeconds(5);
    private static final int LONGEST_RUN_MS = 30;
    private static final int WORK = 30;

    /**
     * A quick program gets through a small batch before a signal arrives, so in its first rounds it gets large ones.
     */
    private static final int MOST_WORK = 480;

    private static final int LARGE_ROUNDS = 40;

    /**
     * A kill at a random time seldom meets the moment in which it does harm. So the program is stopped again and again
     * while it has work, and is killed in the first state in which that would break its promise, or else in the last.
     * Only the processes that talk to Kafka are stopped, so that any which pass their output on can finish that.
     */
    Strike kill() throws IOException, InterruptedException {
        Program program = bench.program();
        List<ProcessHandle> clients = program.clients();
        if (clients.isEmpty()) {
            return Strike.missed("None of the command's own processes has a connection to Kafka, so the lab cannot kill"
                    + " the client. Run it directly, and not through a daemon or a container.");
        }
        int mark = bench.mark();
        long start = System.nanoTime();
        program.pause(clients);
        Contract contract = bench.contract();
        // A print and a commit are two steps, so such a moment exists. Not to have found it would prove nothing.
        boolean mustBeFound =
                contract.reads() && contract.outputTopic() == null && contract.promise() == Promise.EXACTLY_ONCE;
        int round = 0;
        int work = WORK;
        do {
            if (bench.lag() < WORK) {
                work = round < LARGE_ROUNDS || mustBeFound ? Math.min(2 * work, MOST_WORK) : WORK / 3;
                bench.giveWork(Math.min(work, Math.max(WORK / 3, bench.printableAtOnce())));
            }
            program.resume(clients);
            program.awaitPrint(Duration.ofMillis(1 + random.nextInt(LONGEST_RUN_MS)));
            program.pause(clients);
        } while (bench.waits().holdsWithin(CONFIRM, () -> !bench.wouldBreak(mark))
                && (++round < LARGE_ROUNDS
                        || System.nanoTime() - start
                                < (mustBeFound || bench.owesACommit(mark) ? contract.patience() : HUNT).toNanos()));
        boolean missedTheMoment = mustBeFound && !bench.wouldBreak(mark);
        bench.giveWork(WORK);
        int waiting = bench.lag();
        var unused = bench.waits().holdsWithin(SETTLE, () -> false);
        program.kill();
        // One that nobody has reaped yet has no command.
        boolean gone = Polling.every(Duration.ofMillis(10))
                .atMost(WITH_NO_GROUP)
                .until(() -> clients.stream()
                        .allMatch(client -> client.info().command().isEmpty()));
        // What arrives while it is down must not be skipped either.
        bench.giveWork(waiting + WORK);
        program.start();
        if (missedTheMoment) {
            return Strike.missed("Within --patience, the lab did not get to stop it between a print and its commit."
                    + " Run this fault again, on a machine that is less busy.");
        }
        return Strike.provedBy(
                gone,
                "It was killed with SIGKILL while " + Phrases.count(waiting, "record", "records")
                        + " waited for it, and started again.");
    }

    Strike pause() throws IOException, InterruptedException {
        Program program = bench.program();
        List<ProcessHandle> all = program.processes();
        Set<String> before = members();
        bench.giveWork(WORK);
        program.resume(List.of());
        program.awaitPrint(Duration.ofMillis(LONGEST_RUN_MS));
        program.pause(all);
        try {
            if (before.isEmpty()) {
                var unused = bench.waits().holdsWithin(WITH_NO_GROUP, () -> false);
                return Strike.hit("It is in no group, and was paused for " + Phrases.time(WITH_NO_GROUP) + ".");
            }
            boolean removed = bench.waits()
                    .await(
                            "the group to give up on the program",
                            () -> bench.group()
                                    .flatMap(GroupWatch::members)
                                    .filter(now -> Collections.disjoint(now, before))
                                    .isPresent());
            if (!removed) {
                return Strike.missed("Its session outlasted --patience, so its group never removed it.");
            }
        } finally {
            program.resume(all);
        }
        // It may work on for a while before it learns that it was removed, and only then go back to its last commit.
        bench.awaitRecovery();
        bench.awaitCommits();
        return Strike.hit("It was paused with SIGSTOP until its group had removed it.");
    }

    /** None if it has no group. */
    private Set<String> members() {
        return bench.group()
                .flatMap(group -> Polling.every(Duration.ofMillis(100))
                        .atMost(Duration.ofSeconds(30))
                        .until(group::members, Optional::isPresent))
                .orElse(Set.of());
    }

    Strike secondInstance() throws IOException, InterruptedException {
        Program program = bench.program();
        Set<String> before = members();
        if (before.isEmpty()) {
            return Strike.doesNotApply("It is no member of a group, so two instances would not share the work.");
        }
        Optional<String> group = bench.group().flatMap(GroupWatch::name);
        program.start();
        boolean joined = bench.waits()
                .await(
                        "the second instance to join the group",
                        () -> !program.newestRuns()
                                || !before.containsAll(bench.group()
                                        .flatMap(GroupWatch::members)
                                        .orElse(Set.of())));
        if (!program.newestRuns()) {
            program.forgetExited();
            return Strike.missed("The second instance exited at its start: see program.log. If only one can run on a"
                    + " machine, as with a fixed port, leave this fault out of --faults.");
        }
        bench.awaitRecovery();
        program.forgetExited();
        boolean both = program.running() > 1;
        if (both) {
            bench.stopOldestWhenIdle();
        }
        return Strike.provedBy(
                joined,
                "A second instance joined "
                        + (group.equals(bench.group().flatMap(GroupWatch::name)) ? "the group" : "a group of its own")
                        + (both ? ". Once both were idle, the first got SIGTERM." : ", and one of the two exited."));
    }
}
