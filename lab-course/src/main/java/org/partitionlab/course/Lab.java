package org.partitionlab.course;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.layout.Layout;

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
    private final Clients clients;
    private final Map<String, Integer> produced = new LinkedHashMap<>();
    private volatile boolean over;

    Lab(LabCluster cluster, Transcript transcript, AnswerSteps steps) {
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
        endProducing();
        int earlier = transcript.entries().size();
        CommandResult result = transcript.run(open().terminal(), command, input);
        // Output that went to a file is still the tool's result.
        String saved = transcript.entries().stream()
                .skip(earlier)
                .map(entry -> entry instanceof Entry.File file ? file.content() : "")
                .collect(joining());
        steps.add(
                new CommandResult(
                        command,
                        result.exitStatus(),
                        result.stdout() + saved,
                        result.stderr(),
                        result.output() + saved),
                cluster.layout());
        return result;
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
        return RecordedAdmin.of(() -> open().admin(), this::endProducing, call -> {
            transcript.add(call);
            steps.add(cluster.layout());
        });
    }

    /** Where every replica and leader is now. Print {@code layout().grid()} to see it. */
    public Layout layout() {
        return open().layout();
    }

    /** Waits until every reassignment is complete. {@code --execute} only starts one. */
    public void awaitReassignments() {
        open().awaitReassignments();
        steps.add(cluster.layout());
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
     * listeners, and formats the storage with the cluster's id. {@code log.dirs} is a folder's name, such as
     * {@code data}.
     */
    public void startBroker(Map<String, String> settings) {
        endProducing();
        List<String> missing =
                BROKER_NEEDS.stream().filter(key -> !settings.containsKey(key)).toList();
        if (!missing.isEmpty()) {
            throw new IllegalArgumentException("The new broker's settings lack " + String.join(" and ", missing) + ".");
        }
        String logDirs = requireNonNull(settings.get("log.dirs")).strip();
        if (!logDirs.matches("\\w[\\w.-]*")) {
            throw new IllegalArgumentException(
                    "In the lab, log.dirs is a plain folder name such as data, not " + logDirs + ".");
        }
        Map<String, String> placed = new HashMap<>(settings);
        placed.put("log.dirs", open().terminal().folder().resolve(logDirs).toString());
        transcript.add(new Entry.Call("started broker " + cluster.addBroker(placed), null));
        steps.add(cluster.layout());
    }

    /** Stops a broker cleanly, as an operator would. */
    public void stopBroker(int id) {
        endProducing();
        cluster.stopBroker(id);
        transcript.add(new Entry.Call("stopped broker " + id, null));
        steps.add(cluster.layout());
    }

    /** Starts a broker that is stopped. Its replicas need a moment to catch up: see {@link #awaitInSync}. */
    public void restartBroker(int id) {
        endProducing();
        cluster.startBroker(id);
        transcript.add(new Entry.Call("started broker " + id, null));
        steps.add(cluster.layout());
    }

    /** Waits until every replica on a running broker is in sync. */
    public void awaitInSync() {
        open().awaitInSync();
    }

    /** The value of {@code bootstrap.servers}, for a client of your own. */
    public String bootstrapServers() {
        return open().bootstrapServers();
    }

    void close() {
        endProducing();
        over = true;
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

    private LabCluster open() {
        if (over) {
            throw new IllegalStateException(
                    "This Lab belongs to a task that is over. Use the one that your method is given.");
        }
        return cluster;
    }
}
