package org.partitionlab.course.internal.answers;

import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.Controllers;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.terminal.ToolCall;
import org.partitionlab.course.internal.clusters.Clients;
import org.partitionlab.course.internal.judge.AnswerSteps;
import org.partitionlab.course.internal.judge.Change;
import org.partitionlab.course.internal.judge.Witness;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.transcript.Transcript;
import org.partitionlab.shell.internal.ClusterCommands;
import org.partitionlab.shell.internal.ClusterControl;
import org.partitionlab.shell.internal.SettingLines;
import org.partitionlab.support.internal.KafkaReply;
import org.partitionlab.support.internal.Phrases;

/** The cluster as one run of an answer has it, behind a {@code Lab} or a shell. Each call is paced and recorded. */
public final class Workbench {
    private static final List<String> BROKER_NEEDS =
            List.of("node.id", "process.roles", "controller.quorum.voters", "log.dirs");

    final Transcript transcript;
    final AnswerSteps steps;
    final Witness witness;
    final ClusterControl.Faults faults;
    private final UnaryOperator<String> applications;
    private final LabCluster cluster;
    private final @Nullable CatchUpPacer pacer;
    private final Runnable afterChange;
    private final Map<String, Integer> produced = new LinkedHashMap<>();
    private @Nullable Producer<String, String> producer;
    volatile Path folder;
    private volatile boolean over;
    private volatile Runnable afterCall = () -> {};

    /** What is run on it. */
    public interface Answer<T> {
        T run(Workbench bench) throws Exception;
    }

    public Workbench(
            ClusterControl task,
            Transcript transcript,
            Witness witness,
            @Nullable CatchUpPacer pacer,
            Runnable afterChange,
            UnaryOperator<String> applications) {
        this.applications = applications;
        this.pacer = pacer;
        this.afterChange = afterChange;
        cluster = task.cluster();
        faults = task.faults();
        folder = cluster.terminal().folder();
        this.transcript = transcript;
        this.witness = witness;
        steps = witness.steps();
    }

    public CommandResult run(String command, String input) {
        return change(() -> {
            // Output that went to a file is still the tool's result.
            StringBuilder saved = new StringBuilder();
            CommandResult result = transcript.run(cluster.terminal(), command, input, saved::append);
            var whole = new CommandResult(
                    command, result.exitStatus(), result.stdout() + saved, result.stderr(), result.output() + saved);
            steps.ran(whole, ToolCall.of(command));
            return result;
        });
    }

    public void writeFile(String name, String content) {
        transcript.writeFile(open().terminal(), name, content);
    }

    /** Where the answer has the task's files: a shell has copies of its own. */
    public Path folder() {
        return folder;
    }

    public Admin admin() {
        return RecordedAdmin.of(this);
    }

    public void awaitReassignments() {
        ClusterCommands.stuckMove(open().layout()).ifPresent(reason -> {
            throw new IllegalStateException(reason);
        });
        waitFor(cluster::awaitReassignments);
    }

    public void awaitInSync() {
        waitFor(cluster::awaitInSync);
    }

    public synchronized RecordMetadata produce(String topic, @Nullable String key, @Nullable String value) {
        open();
        if (producer == null) {
            producer = Clients.newProducer(cluster, Map.of());
        }
        RecordMetadata written = KafkaReply.get(producer.send(new ProducerRecord<>(topic, key, value)));
        produced.merge(topic, 1, Integer::sum);
        return written;
    }

    public List<ConsumerRecord<String, String>> consume(String topic) {
        endProducing();
        List<ConsumerRecord<String, String>> read = Clients.read(cluster, topic);
        transcript.add(new Entry.Call("consumed " + records(read.size()) + " from " + topic, null));
        return read;
    }

    public void addBroker(Map<String, String> settings) {
        requireBrokerSettings(settings);
        Map<String, String> placed = SettingLines.placed(settings, open());
        transcript.add(new Entry.Call("started broker " + change(() -> cluster.addBroker(placed)), null));
    }

    /** One that is not {@code clean} is a crash. */
    public void stopBroker(int id, boolean clean) {
        stopping(id, clean);
        changeNode("stopped broker " + id, clean ? () -> cluster.stopBroker(id) : () -> cluster.crashBroker(id));
    }

    /** One that is not {@code clean} is a crash. */
    public void stopController(int id, boolean clean) {
        Controllers controllers = open().controllers();
        stopping(id, clean);
        changeNode("stopped controller " + id, clean ? () -> controllers.stop(id) : () -> controllers.crash(id));
    }

    public void restartController(int id) {
        changeNode("started controller " + id, () -> cluster.controllers().start(id));
    }

    void stopping(int id, boolean clean) {
        if (!clean && cluster.node(id).isRunning()) {
            witness.note(
                    cluster.brokerIds().contains(id) ? new Change.BrokerCrashed(id) : new Change.ControllerCrashed(id));
        }
        steps.stopped(id);
    }

    /** As the command {@code apps start} or {@code apps stop}. */
    public void runApplications(boolean running) {
        changeNode(
                (running ? "started" : "stopped") + " the applications",
                () -> applications(running ? "start" : "stop"));
    }

    /** The command {@code apps}. */
    public String applications(String verb) {
        String said = applications.apply(verb);
        if (!verb.equals("status")) {
            witness.note(verb.equals("start") ? new Change.ApplicationsStarted() : new Change.ApplicationsStopped());
        }
        return said;
    }

    /** For an act that tests the judge. */
    public void afterEachCall(Runnable act) {
        afterCall = act;
    }

    public void restartBroker(int id) {
        changeNode("started broker " + id, () -> cluster.startBroker(id));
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
        return new LabControl(this);
    }

    public void close() {
        endProducing();
        over = true;
    }

    private void changeNode(String what, Runnable work) {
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

    public <T> T paced(boolean waits, Supplier<T> call) {
        open();
        T result = pacer == null ? call.get() : paced(pacer, waits, call);
        witness.afterCall();
        afterCall.run();
        return result;
    }

    private static <T> T paced(CatchUpPacer pacer, boolean waits, Supplier<T> call) {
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
        if (producer != null) {
            producer.close(Duration.ofSeconds(1));
            producer = null;
        }
        produced.forEach(
                (topic, count) -> transcript.add(new Entry.Call("produced " + records(count) + " to " + topic, null)));
        produced.clear();
    }

    private static String records(int count) {
        return Phrases.count(count, "record", "records");
    }

    public LabCluster open() {
        if (over) {
            throw new IllegalStateException(
                    "This Lab belongs to a task that is over. Use the one that your method is given.");
        }
        return cluster;
    }
}
