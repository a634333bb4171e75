package org.partitionlab.rehearsal.internal.program;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ScheduledExecutorService;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.rehearsal.internal.run.OwnedCluster;
import org.partitionlab.rehearsal.internal.run.Stages;
import org.partitionlab.support.internal.KafkaReply;

/** A program at work on a cluster: its topics, its feeding, and what it has done. This is what a fault is done to. */
public final class Bench implements AutoCloseable {

    private static final Duration FEEDING = Duration.ofMillis(40);

    /** A third of what a pseudo-terminal holds on Linux. */
    private static final long TERMINAL_BYTES = 6000;

    private final OwnedCluster owned;
    private final Contract contract;
    private final ProgramWaits waits;
    final Ids ids = new Ids();
    final KeySpread spread = new KeySpread(ids);
    final ProgramOutput output;
    final Role role;
    final Set<String> topicsBefore;
    private final Program program;
    private final ScheduledExecutorService feeder;
    private volatile boolean feeding;
    private Duration recovery = Duration.ZERO;

    Bench(OwnedCluster owned, Contract contract, Stages stages) throws IOException, InterruptedException {
        this.owned = owned;
        this.contract = contract;
        waits = new ProgramWaits(this, owned, contract, stages);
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

    public ProgramWaits waits() {
        return waits;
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
        waits.beginStage(kind);
        recovery = Duration.ZERO;
    }

    /** The longest that the program has taken, in this stage, to work again once it could. */
    Duration recovery() {
        return recovery;
    }

    /** Returns once the program has done work that it is given from now on, on every partition. */
    public void awaitRecovery() throws InterruptedException {
        int mark = mark();
        long start = System.nanoTime();
        if (!contract.reads()) {
            // Or the time would be that of the lab's own feeding.
            giveWork(ProducerRole.RUN);
        }
        waits.require("to go on with ", () -> role.notWorkingSince(mark));
        recovery = Collections.max(List.of(recovery, Duration.ofNanos(System.nanoTime() - start)));
    }

    /** Stops an instance without making that a fault of its own: it has done all its work, and has committed it. */
    public void stopOldestWhenIdle() throws IOException, InterruptedException {
        feed(false);
        try {
            boolean commits = commits();
            for (int before = -1; before != role.done(); ) {
                before = role.done();
                if (waits.holdsWithin(ProgramWaits.SLOW, () -> role.lag() == 0 && !(commits && role.wouldDouble()))) {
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
            waits.require("to commit again in ", () -> consumer.get().notCommittingSince(mark));
        }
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
