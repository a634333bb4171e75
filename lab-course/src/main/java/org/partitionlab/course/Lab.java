package org.partitionlab.course;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.kafka.clients.admin.Admin;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.layout.Layout;
import org.partitionlab.shell.internal.ClusterCommands;
import org.partitionlab.shell.internal.SettingLines;

/**
 * Your cluster, for one task. Type a real Kafka command into {@link #run}, or call {@link #admin()}: the check looks
 * only at what happened to the cluster.
 */
public final class Lab {
    private static final List<String> BROKER_NEEDS =
            List.of("node.id", "process.roles", "controller.quorum.voters", "log.dirs");

    private final LabCluster cluster;
    private final Transcript transcript;
    private final AnswerSteps steps;
    private final @Nullable CatchUpPacer pacer;
    private final Runnable afterChange;
    private final @Nullable UnaryOperator<String> applications;
    private final Clients clients;
    private final Map<String, Integer> produced = new LinkedHashMap<>();
    private volatile boolean over;

    Lab(
            LabCluster cluster,
            Transcript transcript,
            AnswerSteps steps,
            @Nullable CatchUpPacer pacer,
            Runnable afterChange,
            @Nullable UnaryOperator<String> applications) {
        this.applications = applications;
        this.pacer = pacer;
        this.afterChange = afterChange;
        this.cluster = cluster;
        this.transcript = transcript;
        this.steps = steps;
        clients = new Clients(cluster);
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
        return change(() -> {
            // Output that went to a file is still the tool's result.
            StringBuilder saved = new StringBuilder();
            CommandResult result = transcript.run(cluster.terminal(), command, input, saved::append);
            steps.ran(new CommandResult(
                    command, result.exitStatus(), result.stdout() + saved, result.stderr(), result.output() + saved));
            return result;
        });
    }

    /** Writes a file, such as a plan, where commands can find it by its name. */
    public void writeFile(String name, String content) {
        transcript.writeFile(open().terminal(), name, content);
    }

    /** Reads a file that you, a command or the task wrote. */
    public String readFile(String name) {
        return open().terminal().readFile(name);
    }

    /** Kafka's Admin API. Here a call that changes something has finished by the time that it returns. */
    public Admin admin() {
        return RecordedAdmin.of(
                (changes, call) -> {
                    Supplier<Object> made = () -> call.apply(cluster.admin());
                    return changes ? change(made) : paced(false, made);
                },
                transcript,
                steps);
    }

    /** Where every replica and leader is now. Print {@code layout().grid()} to see it. */
    public Layout layout() {
        return paced(false, cluster::layout);
    }

    /**
     * Waits until every reassignment is complete. {@code --execute} only starts one, and as on a real cluster, it is
     * not complete by your next command.
     */
    public void awaitReassignments() {
        ClusterCommands.stuckMove(open().layout()).ifPresent(reason -> {
            throw new IllegalStateException(reason);
        });
        waitFor(cluster::awaitReassignments);
    }

    /** Writes one record, waits until Kafka has it, and says where it went. The key may be null. */
    public synchronized Message produce(String topic, @Nullable String key, @Nullable String value) {
        open();
        Message written = clients.produce(topic, key, value);
        produced.merge(topic, 1, Integer::sum);
        return written;
    }

    /** Reads every record of a topic: all of partition 0 in order, then all of partition 1, and so on. */
    public List<Message> consume(String topic) {
        endProducing();
        List<Message> read = clients.consume(topic);
        transcript.add(new Entry.Call("consumed " + records(read.size()) + " from " + topic, null));
        return read;
    }

    /**
     * Starts one more broker from these settings, as a {@code server.properties} would hold them. The lab adds the
     * listeners, and formats the storage with the cluster's id. {@code log.dirs} is a relative path, such as {@code
     * data}: the lab keeps it among its own files.
     */
    public void startBroker(Map<String, String> settings) {
        requireBrokerSettings(settings);
        Map<String, String> placed = SettingLines.placed(settings, open());
        transcript.add(new Entry.Call("started broker " + change(() -> cluster.addBroker(placed)), null));
    }

    /** Stops a broker cleanly, as an operator would. */
    public void stopBroker(int id) {
        steps.stopped(id);
        changeBroker("stopped broker " + id, () -> cluster.stopBroker(id));
    }

    /** Starts a broker that is stopped. Its replicas need a moment to catch up: see {@link #awaitInSync}. */
    public void restartBroker(int id) {
        changeBroker("started broker " + id, () -> cluster.startBroker(id));
    }

    /** Waits until every replica on a running broker is in sync. */
    public void awaitInSync() {
        waitFor(cluster::awaitInSync);
    }

    /** The value of {@code bootstrap.servers}, for a client of your own. */
    public String bootstrapServers() {
        return paced(false, cluster::bootstrapServers);
    }

    static void requireBrokerSettings(Map<String, String> settings) {
        List<String> missing =
                BROKER_NEEDS.stream().filter(key -> !settings.containsKey(key)).toList();
        if (!missing.isEmpty()) {
            throw new IllegalArgumentException("The new broker's settings lack " + String.join(" and ", missing) + ".");
        }
    }

    /** The same cluster, for commands that are typed in bash. */
    LabControl control() {
        return new LabControl(this, transcript, steps, applications);
    }

    void close() {
        endProducing();
        over = true;
    }

    private void changeBroker(String what, Runnable work) {
        change(() -> {
            work.run();
            transcript.add(new Entry.Call(what, null));
            return true;
        });
    }

    <T> T change(Supplier<T> work) {
        return paced(false, () -> {
            endProducing();
            T result = work.get();
            afterChange.run();
            return result;
        });
    }

    private void waitFor(Runnable wait) {
        paced(true, () -> {
            wait.run();
            return true;
        });
    }

    <T> T paced(boolean waits, Supplier<T> call) {
        open();
        if (pacer == null) {
            return call.get();
        }
        try {
            pacer.beforeCall(waits);
            return call.get();
        } finally {
            pacer.afterCall();
        }
    }

    // The next producer then sees topics as they are, not as they were before a command changed them.
    private synchronized void endProducing() {
        open();
        clients.close();
        produced.forEach(
                (topic, count) -> transcript.add(new Entry.Call("produced " + records(count) + " to " + topic, null)));
        produced.clear();
    }

    private static String records(int count) {
        return count + (count == 1 ? " record" : " records");
    }

    LabCluster open() {
        if (over) {
            throw new IllegalStateException(
                    "This Lab belongs to a task that is over. Use the one that your method is given.");
        }
        return cluster;
    }
}
