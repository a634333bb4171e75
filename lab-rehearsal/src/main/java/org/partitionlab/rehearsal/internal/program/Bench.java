package org.partitionlab.rehearsal.internal.program;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.rehearsal.internal.run.OwnedCluster;
import org.partitionlab.rehearsal.internal.run.Stages;
import org.partitionlab.support.internal.KafkaReply;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.support.internal.Polling;

/** A program at work on a cluster: its topics, its feeding, and the waits for it. This is what a fault is done to. */
public final class Bench implements AutoCloseable {

    private static final Duration FEEDING = Duration.ofMillis(40);
    private static final Duration STEP = Duration.ofSeconds(1);
    private static final Duration SLOW = Duration.ofSeconds(15);

    /** A transaction that is open for longer is worth a word to the user. */
    private static final Duration TRANSACTION = Duration.ofSeconds(5);

    /** A third of what a pseudo-terminal holds on Linux. */
    private static final long TERMINAL_BYTES = 6000;

    private final OwnedCluster owned;
    private final Contract contract;
    private final Stages stages;
    final Ids ids = new Ids();
    final KeySpread spread = new KeySpread(ids);
    final ProgramOutput output;
    final Role role;
    final Set<String> topicsBefore;
    private final Program program;
    private final ScheduledExecutorService feeder;
    private volatile boolean feeding;
    private @Nullable FaultKind fault;
    private Duration recovery = Duration.ZERO;
    private final Set<String> timersTold = new LinkedHashSet<>();

    Bench(OwnedCluster owned, Contract contract, Stages stages) throws IOException, InterruptedException {
        this.owned = owned;
        this.contract = contract;
        this.stages = stages;
        ProgramTopics.create(cluster(), contract);
        topicsBefore = Set.copyOf(cluster().layout().topics());
        LabClients clients = new LabClients(cluster().plaintextServers());
        output = new ProgramOutput(ids, owned.folder());
        role = contract.reads()
                ? new ConsumerRole(contract, ids, clients, spread)
                : new ProducerRole(
                        contract, ids, clients, spread, line -> program().give(line));
        program = new Program(contract, clients.servers(), owned.folder(), output, role);
        feeder = LabClients.repeat("lab-feed", FEEDING, () -> {
            if (feeding) {
                role.feedOne();
            }
        });
    }

    public LabCluster cluster() throws InterruptedException {
        return owned.cluster();
    }

    public Contract contract() {
        return contract;
    }

    public Program program() {
        return program;
    }

    /** Empty for a producer. */
    Optional<ConsumerRole> consumer() {
        return role instanceof ConsumerRole consumer ? Optional.of(consumer) : Optional.empty();
    }

    /** Empty unless the program has a group. */
    public Optional<GroupWatch> group() {
        return consumer().map(ConsumerRole::group).filter(group -> group.name().isPresent());
    }

    /** Whether it has a group that has committed. */
    public boolean commits() {
        return group().filter(GroupWatch::hasCommits).isPresent();
    }

    boolean isJudgedByCommitsAlone() {
        return consumer().filter(ConsumerRole::isJudgedByCommitsAlone).isPresent();
    }

    /** The partition that the program has written to last, if it writes. */
    public Optional<TopicPartition> lastWritten() {
        return role.tail()
                .map(tail -> new TopicPartition(contract.writtenTopic().orElseThrow(), tail.latestPartition()));
    }

    /** Only an idempotent producer has one, and the log remembers it. */
    boolean writesWithAProducerId() throws InterruptedException {
        Optional<TopicPartition> written = lastWritten();
        return written.isPresent()
                && !KafkaReply.get(cluster()
                                .admin()
                                .describeProducers(List.of(written.get()))
                                .partitionResult(written.get()))
                        .activeProducers()
                        .isEmpty();
    }

    /** How many records have been given so far. */
    public int mark() {
        return ids.ledger().size();
    }

    void feed(boolean on) {
        feeding = on;
    }

    /** Gives it so many records at once, unless it has as many still to do. */
    public void giveWork(int count) {
        if (role.lag() < count) {
            role.burst(count);
        }
    }

    /**
     * How many records it can print without filling its terminal. Linux cuts a write short that is waiting for room
     * when the process is stopped, and not every language writes the rest.
     */
    public int printableAtOnce() {
        return (int)
                Math.min(Integer.MAX_VALUE, TERMINAL_BYTES * Math.max(1, role.done()) / Math.max(1, output.bytes()));
    }

    /** How many records wait for it. */
    public int lag() {
        return role.lag();
    }

    /** A consumer's topic has got one more partition. */
    public void fillNewPartition(int count) {
        consumer().ifPresent(consumer -> consumer.fillNewPartition(count));
    }

    /** Whether it commits, but has not yet done so for a record that was given after the mark. */
    public boolean owesACommit(int mark) {
        return consumer()
                .filter(any -> any.group().hasCommits() && !any.hasCommittedSince(mark))
                .isPresent();
    }

    /** Whether a kill at this moment would break the promise, for a record that was given after the mark. */
    public boolean wouldBreak(int mark) {
        role.catchUp();
        return (contract.promise().forbidsLoss() && role.wouldLose(mark))
                || (contract.promise().forbidsDoubles() && role.wouldDouble());
    }

    void beginStage(@Nullable FaultKind kind) {
        fault = kind;
        recovery = Duration.ZERO;
        timersTold.clear();
    }

    /** The longest that the program has taken, in this stage, to work again once it could. */
    Duration recovery() {
        return recovery;
    }

    /** Which timers it waited for in this stage; empty if it was never slow. */
    String whySlow() {
        return String.join(" ", timersTold);
    }

    /** Returns once the program has done work that it is given from now on, on every partition. */
    public void awaitRecovery() throws InterruptedException {
        int mark = mark();
        long start = System.nanoTime();
        if (!contract.reads()) {
            // Or the time would be that of the lab's own feeding.
            giveWork(ProducerRole.RUN);
        }
        require("to go on with ", () -> role.notWorkingSince(mark));
        recovery = Collections.max(List.of(recovery, Duration.ofNanos(System.nanoTime() - start)));
    }

    /** Stops an instance without making that a fault of its own: it has done all its work, and has committed it. */
    public void stopOldestWhenIdle() throws IOException, InterruptedException {
        feed(false);
        try {
            boolean commits = commits();
            for (int before = -1; before != role.done(); ) {
                before = role.done();
                if (holdsWithin(SLOW, () -> role.lag() == 0 && !(commits && role.wouldDouble()))) {
                    break;
                }
            }
            program.stopOldest();
        } finally {
            feed(true);
        }
    }

    /** Returns once it has committed work that it is given from now on, if it commits at all. */
    public void awaitCommits() throws InterruptedException {
        int mark = mark();
        Optional<ConsumerRole> consumer = consumer().filter(any -> any.group().hasCommits());
        if (consumer.isPresent()) {
            require("to commit again in ", () -> consumer.get().notCommittingSince(mark));
        }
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
        int mark = mark();
        int lag = role.lagBefore(mark);
        Duration idle = Duration.ZERO;
        while (!holdsWithin(STEP, () -> pending.get().isEmpty())) {
            int before = lag;
            lag = role.lagBefore(mark);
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
        Admin admin = cluster().admin();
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
                    if (program.running() == 0) {
                        throw new Stuck(
                                "It exited with status " + program.exitStatus().orElse(-1) + ".", true);
                    }
                    return condition.getAsBoolean();
                });
    }

    /** Throws if the run cannot go on, whatever the program does from now on. */
    void checkRun() throws InterruptedException {
        var unused = owned.cluster();
        output.problem().ifPresent(problem -> {
            throw new LabException(problem);
        });
    }

    @Override
    public void close() throws IOException {
        feeder.shutdownNow();
        try (output;
                role) {
            program.close();
        }
    }
}
