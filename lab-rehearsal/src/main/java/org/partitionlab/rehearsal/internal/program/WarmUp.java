package org.partitionlab.rehearsal.internal.program;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.rehearsal.internal.run.Stages;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.InternalTopics;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** A program's first moments, in which the lab learns how it shows its work. Nothing of this is held against it. */
record WarmUp(Bench bench, Stages stages) {

    private static final Duration TO_CONNECT = Duration.ofSeconds(60);
    private static final Duration TO_WORK = Duration.ofMinutes(2);

    /** Longer than the 5 s after which clients commit by default. */
    private static final Duration TO_COMMIT = Duration.ofSeconds(8);

    /** More than any usual buffer holds. */
    private static final int UNPRINTED = 1000;

    private static final int NO_SUCH_COMMAND = 127;
    private static final int NOT_EXECUTABLE = 126;

    static final String BUFFERS = "It seems to buffer its output, which would look like a loss after a kill. Make it"
            + " flush each line, also in any command that its output is piped through.";

    /**
     * Returns once it works on every partition.
     *
     * @throws LabException if it never does
     */
    void run() throws IOException, InterruptedException {
        bench.program().start();
        bench.feed(true);
        try {
            connect();
            if (bench.role instanceof ConsumerRole consumer) {
                awaitWork(consumer);
            } else if (bench.role instanceof ProducerRole producer) {
                awaitWork(producer);
            }
        } catch (Stuck exited) {
            int status = bench.program().exitStatus().orElse(-1);
            bench.program().kill();
            throw failure(
                    status == NO_SUCH_COMMAND || status == NOT_EXECUTABLE
                            ? "The command does not start."
                            : "The program exited with status " + status
                                    + " before the first fault. It has to run until "
                                    + (bench.contract().reads() ? "it is stopped." : "its input ends.")
                                    + onValues(bench.contract()));
        }
    }

    /** A sentence with a space in front; nothing if the user has given a template. */
    static String onValues(Contract contract) {
        return contract.template().equals(Contract.ID)
                ? " Each value is a bare id. If it needs JSON or another form, give --value '{\"id\": \"{id}\"}'."
                : "";
    }

    private Duration limit(Duration usual) {
        return Collections.min(List.of(usual, bench.contract().patience()));
    }

    private void connect() throws InterruptedException {
        BooleanSupplier connected = () -> bench.role.done() > 0
                || bench.group().isPresent()
                || !bench.program().clients().isEmpty();
        if (!within(limit(TO_CONNECT), "connect to " + bench.cluster().plaintextServers(), connected)) {
            throw failure("The program did not connect to Kafka within " + Phrases.time(limit(TO_CONNECT))
                    + ". It must take the address from KAFKA_BOOTSTRAP_SERVERS. If it has a fixed one, such as"
                    + " localhost:9092, give --port 9092.");
        }
    }

    private boolean within(Duration limit, String what, BooleanSupplier condition) throws InterruptedException {
        Duration quietly = Collections.min(List.of(limit, Duration.ofSeconds(20)));
        if (bench.waits().holdsWithin(quietly, condition)) {
            return true;
        } else if (!limit.equals(quietly)) {
            stages.tell("Waiting for the program to " + what + ", for up to " + Phrases.time(limit) + ".");
        }
        return bench.waits().holdsWithin(limit.minus(quietly), condition);
    }

    private void awaitWork(ConsumerRole consumer) throws InterruptedException {
        BooleanSupplier commits = () -> consumer.notCommittingSince(0).isEmpty();
        String topic = bench.contract().topic();
        boolean any = within(
                limit(TO_WORK),
                "read " + topic,
                () -> consumer.showsRecords()
                        || commits.getAsBoolean()
                        || consumer.refusal().isPresent());
        consumer.refusal().ifPresent(error -> {
            throw new LabException("Kafka refuses the lab's records for " + topic + ": " + error.getMessage(), error);
        });
        if (!any) {
            throw failure("The program has connected, but showed no record of " + topic + " and committed none. "
                    + otherTopics() + "It must read the topic in KAFKA_TOPIC, or the one that --topic names. If it"
                    + " cannot parse the values, give --value.");
        }
        if (!bench.waits().holdsWithin(TO_COMMIT, consumer::showsRecords)) {
            if (bench.contract().outputTopic() != null) {
                throw failure("The program commits, but has written no id to "
                        + bench.contract().outputTopic() + ". " + otherTopics()
                        + "Each record that it writes there must have the id of the one that it read.");
            }
            consumer.judgeByCommitsAlone();
            stages.tell("It prints no record, so it is judged by its commits alone.");
        }
        if (!within(
                limit(TO_WORK),
                "read every partition",
                () -> consumer.notWorkingSince(0).isEmpty())) {
            throw failure("The program does not read " + Phrases.some(consumer.notWorkingSince(0)) + " of " + topic
                    + ". If it is meant to read one partition, give --partitions 1.");
        }
        // A kill before its first commit would blame it for the lab's hurry.
        var unused = bench.waits().holdsWithin(TO_COMMIT, commits);
    }

    private void awaitWork(ProducerRole producer) throws InterruptedException {
        String topic = bench.contract().topic();
        var unused = within(
                limit(TO_WORK),
                "write to " + topic + ", and print each value",
                () -> producer.notWorkingSince(0).isEmpty()
                        || (producer.done() == 0 && producer.arrived() > UNPRINTED));
        if (producer.arrived() == 0) {
            throw failure("The program has connected, but no value has reached " + topic + ". " + otherTopics()
                    + "It must read one value a line from its input, and write it to the topic in KAFKA_TOPIC.");
        } else if (producer.done() == 0) {
            throw failure("The program writes the values, but prints none on its standard output. It must print each"
                    + " once Kafka has acknowledged it. If it does: " + BUFFERS);
        } else if (!producer.notWorkingSince(0).isEmpty()) {
            throw failure("Even with no fault, the program does not write and print every value that it is given.");
        }
    }

    /** Kafka creates a topic that a client merely asks for. */
    private String otherTopics() throws InterruptedException {
        List<String> others = bench.cluster().layout().topics().stream()
                .filter(name -> !InternalTopics.includes(name) && !bench.topicsBefore.contains(name))
                .toList();
        return Phrases.naming("It has asked for ", others, ". ").orElse("");
    }

    /**
     * With nothing more to do, a program must print what it has handled. Says whether it held any record back.
     *
     * @throws LabException if it has committed such a record
     */
    boolean holdsOutputBack(int from) throws InterruptedException {
        if (!(bench.role instanceof ConsumerRole consumer)
                || consumer.isJudgedByCommitsAlone()
                || consumer.tail().isPresent()) {
            return false;
        }
        bench.feed(false);
        try {
            Supplier<List<Ledger.Entry>> unprinted =
                    () -> consumer.missing(bench.ids.ledger().entriesFrom(from)).stream()
                            .filter(entry -> !consumer.isFollowed(entry))
                            .toList();
            for (int before = -1; before != consumer.done(); ) {
                before = consumer.done();
                if (bench.waits().holdsWithin(TO_COMMIT, () -> unprinted.get().isEmpty())) {
                    return false;
                }
            }
            consumer.catchUp();
            boolean skipsOthers = consumer.missing(bench.ids.ledger().entriesFrom(from)).stream()
                    .anyMatch(consumer::isFollowed);
            if (!skipsOthers && unprinted.get().stream().anyMatch(consumer::isCommitted)) {
                throw failure("The program has committed records that it has not printed. " + BUFFERS);
            }
            return !skipsOthers;
        } finally {
            bench.feed(true);
        }
    }

    LabException failure(String sentences) {
        String last = bench.output.lastLines();
        return new LabException(sentences
                + (last.isEmpty()
                        ? " It printed nothing."
                        : " The last that it printed:\n"
                                + ConsoleText.indent(last, 4).stripTrailing()));
    }
}
