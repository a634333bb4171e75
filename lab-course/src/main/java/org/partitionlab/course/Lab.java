package org.partitionlab.course;

import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.course.internal.answers.ToDo;
import org.partitionlab.course.internal.answers.Workbench;
import org.partitionlab.layout.Layout;

/**
 * Your cluster, for one task. Type a real Kafka command into {@link #run}, or call {@link #admin()}: the check looks
 * only at what happened to the cluster.
 */
public final class Lab {
    final Workbench bench;

    Lab(Workbench bench) {
        this.bench = bench;
    }

    /** Marks a task as not yet answered. Replace the line that calls this with your answer. */
    @SuppressWarnings({"TypeParameterUnusedInFormals", "DoNotCallSuggester"}) // It stands for a value of any type.
    public static <T> T todo() {
        throw new ToDo();
    }

    /**
     * Runs a Kafka command, such as {@code kafka-topics.sh --describe --topic orders}. You may leave out
     * {@code --bootstrap-server}. A command that fails does not throw: its output is printed, and is in the result.
     */
    public CommandResult run(String command) {
        return run(command, "");
    }

    /** Runs a Kafka command with this text as its standard input, as if typed. */
    public CommandResult run(String command, String input) {
        return bench.run(command, input);
    }

    /** Writes a file, such as a plan, where commands can find it by its name. */
    public void writeFile(String name, String content) {
        bench.writeFile(name, content);
    }

    /** Reads a file that you, a command or the task wrote. */
    public String readFile(String name) {
        return bench.open().terminal().readFile(name);
    }

    /** Kafka's Admin API. Here a call that changes something has finished by the time that it returns. */
    public Admin admin() {
        return bench.admin();
    }

    /** Where every replica and leader is now. Print {@code layout().grid()} to see it. */
    public Layout layout() {
        return bench.paced(false, bench.open()::layout);
    }

    /**
     * Waits until every reassignment is complete. {@code --execute} only starts one, and as on a real cluster, it is
     * not complete by your next command.
     */
    public void awaitReassignments() {
        bench.awaitReassignments();
    }

    /** Writes one record, waits until Kafka has it, and says where it went. The key may be null. */
    public Message produce(String topic, @Nullable String key, @Nullable String value) {
        RecordMetadata written = bench.produce(topic, key, value);
        return new Message(written.partition(), written.offset(), key, value);
    }

    /** Reads every record of a topic: all of partition 0 in order, then all of partition 1, and so on. */
    public List<Message> consume(String topic) {
        return Message.of(bench.consume(topic));
    }

    /**
     * Starts one more broker from these settings, as a {@code server.properties} would hold them. The lab adds the
     * listeners, and formats the storage with the cluster's id. {@code log.dirs} is a relative path, such as {@code
     * data}: the lab keeps it among its own files.
     */
    public void startBroker(Map<String, String> settings) {
        bench.addBroker(settings);
    }

    /** Stops a broker cleanly, as an operator would. */
    public void stopBroker(int id) {
        bench.stopBroker(id, true);
    }

    /** Starts a broker that is stopped. Its replicas need a moment to catch up: see {@link #awaitInSync}. */
    public void restartBroker(int id) {
        bench.restartBroker(id);
    }

    /** Stops a controller cleanly. Their ids count up from 1000. */
    public void stopController(int id) {
        bench.stopController(id, true);
    }

    /** Starts a controller that is stopped, and waits until it has caught up. */
    public void restartController(int id) {
        bench.restartController(id);
    }

    /** Stops the applications that the task keeps running, as {@code apps stop} does in bash. */
    public void stopApplications() {
        bench.runApplications(false);
    }

    /** Starts them again. */
    public void startApplications() {
        bench.runApplications(true);
    }

    /** Waits until every replica on a running broker is in sync. */
    public void awaitInSync() {
        bench.awaitInSync();
    }

    /** The value of {@code bootstrap.servers}, for a client of your own. */
    public String bootstrapServers() {
        return bench.paced(false, bench.open()::bootstrapServers);
    }
}
