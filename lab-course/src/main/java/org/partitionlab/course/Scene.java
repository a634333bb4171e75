package org.partitionlab.course;

import static java.util.Objects.requireNonNull;
import static org.partitionlab.course.Stage.keys;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.internal.compat.Tool;
import org.partitionlab.course.clients.Service;
import org.partitionlab.course.internal.commands.CourseCommands;
import org.partitionlab.course.internal.engine.SectionRun;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.transcript.Sketches;
import org.partitionlab.shell.internal.Shell;
import org.partitionlab.support.internal.KafkaReply;

/** What a {@link Walkthrough} tells its story with. Commands and files appear in the transcript. */
public final class Scene extends Stage {
    Scene(SectionRun section) {
        super(section);
    }

    /** Starts the next part of the story. */
    public void step(String title) {
        transcript.add(new Entry.Step(title));
    }

    /**
     * Runs a command that must succeed: one of Kafka's tools, or the lab's {@code broker}, {@code settle},
     * {@code net}, {@code controller}, {@code service}, {@code transact}, {@code backfill} or {@code new-cluster}.
     * Change the cluster only with commands, so that a reader can type along.
     */
    public CommandResult run(String command) {
        List<String> words = List.of(command.split(" ", -1));
        return CourseCommands.onCluster(words.get(0))
                .map(own -> shown(own.run(words, section, cluster().terminal().folder())))
                .orElseGet(() -> run(command, ""));
    }

    /** Runs lines of bash that must succeed, for a step that needs a loop or a pipe. They should fit in 92 columns. */
    public CommandResult bash(String script) {
        try (Shell bash =
                new Shell(cluster().terminal().folder(), () -> section, CourseCommands.ALL, Shell.Use.RECORDING)) {
            return shown(bash.run(script.strip(), List.of("bash"), true));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        }
    }

    /**
     * As {@link #produce} with {@link #keys}, by a loop and the console producer. Returns the records in the order of
     * their keys.
     */
    public List<Message> produceNumbered(String topic, String prefix, int count, String label) {
        if (Files.notExists(cluster().terminal().folder().resolve("keyed.properties"))) {
            writeFile("keyed.properties", "parse.key=true\nkey.separator=:\n");
        }
        bash("""
                for n in {0..%d}; do echo "%s-$n:%s-$n%s"; done |
                  kafka-console-producer.sh --bootstrap-server localhost:9092 \\
                    --topic %s --reader-config keyed.properties
                """.formatted(count - 1, prefix, prefix, label, topic));
        Map<String, Message> byValue = new HashMap<>();
        consume(topic).forEach(message -> byValue.put(message.value(), message));
        return keys(prefix, count).stream()
                .map(key -> requireNonNull(byValue.get(key + label), key))
                .toList();
    }

    /** Creates the topic and writes its records with commands in the transcript. */
    @Override
    public Snapshot createTopicWithRecords(String topic, String assignment) {
        createTopic(topic, assignment);
        produceNumbered(topic, "entry", 40, " written");
        return snapshot(topic);
    }

    /** Runs the lab's {@code backfill} in the transcript. */
    @Override
    public void backfill(String topic, int records, int minutes, int bytes) {
        run("backfill " + topic + " " + records + " " + minutes + " " + bytes);
    }

    /** Runs a command that must succeed, with this standard input. */
    public CommandResult run(String command, String input) {
        return transcript.run(cluster().terminal(), withAddress(command), input).orThrow();
    }

    /** Runs a command that Kafka must refuse. */
    public CommandResult runRefused(String command) {
        return runRefused(command, "");
    }

    /** Runs a command that Kafka must refuse, with this standard input. */
    public CommandResult runRefused(String command, String input) {
        CommandResult result = transcript.run(cluster().terminal(), withAddress(command), input);
        if (result.succeeded() || result.stderr().startsWith("lab: ")) {
            throw new AssertionError(
                    "Kafka was expected to refuse `" + command + "`, but the output was: " + result.output());
        }
        return result;
    }

    /** The error that an Admin call or a send must end with. */
    public Throwable errorOf(Future<?> refused) {
        try {
            KafkaReply.get(refused);
        } catch (KafkaException e) {
            return e;
        }
        throw new AssertionError("Kafka was expected to refuse the call, but it succeeded.");
    }

    /** The option by which the console producer or consumer takes a client's settings. Kafka 4.2 renamed it. */
    public static String clientOption(String producerOrConsumer, String file) {
        return (kafkaIsAtLeast(4, 2) ? " --command-config " : " --" + producerOrConsumer + ".config ") + file;
    }

    /** Writes a file for the commands that follow. */
    public void writeFile(String name, String content) {
        transcript.writeFile(cluster().terminal(), name, content);
    }

    /** Shows a file, or part of one, that no command needs. */
    public void showFile(String name, String content) {
        transcript.add(new Entry.File(name, content, false));
    }

    /**
     * Draws the log of each replica of a partition, record by record: where they part, and any markers and gaps. It may
     * have up to 60 offsets.
     */
    public void showLog(String topic, int partition) {
        transcript.add(new Entry.Logs(Sketches.log(cluster(), topic, partition)));
    }

    /** Draws which offsets a group of the command {@code service} has handled, and which it has skipped. */
    public void showHandled(String group) {
        Service service = section.services().named(group);
        transcript.add(new Entry.Logs(Sketches.handled(
                service, section.services().feed(cluster(), service.topic()).ledger())));
    }

    /** Draws what the last {@code service} command did to the partitions of each instance of a group. */
    public void showRebalance(String group) {
        transcript.add(new Entry.Rebalance(Sketches.rebalance(section.services().named(group))));
    }

    /** Creates a topic with a command in the transcript, so that a reader can follow along. */
    @Override
    public void createTopic(String topic, String assignment) {
        run("kafka-topics.sh --create --topic " + topic + " --replica-assignment " + assignment);
    }

    /** Records a fact that is the same in every run, but may differ between Kafka releases. */
    public void observe(String name, Object value) {
        section.observe(name, String.valueOf(value));
    }

    /** Records a command's exit status and output, as two observations, and returns the result. */
    public CommandResult observe(String name, CommandResult result) {
        observe(name + ": exit status", result.exitStatus());
        observe(name + ": output", result.output());
        return result;
    }

    /**
     * The transcript shows each command as a real cluster needs it, so that walkthroughs need not repeat the address.
     */
    private static String withAddress(String command) {
        boolean first = Stream.of(Tool.values())
                .anyMatch(tool -> tool.takesAddressFirst() && command.startsWith(tool.script()));
        return command.contains("--bootstrap-") || command.startsWith("kafka-dump-log")
                ? command
                : command.replaceFirst(
                        first ? "^\\S+" : "^kafka-\\S+(?: [a-z]\\S*)?", "$0 --bootstrap-server localhost:9092");
    }

    private CommandResult shown(CommandResult result) {
        transcript.add(new Entry.Command(result.command(), "", result.output(), result.exitStatus()));
        return result.orThrow();
    }
}
