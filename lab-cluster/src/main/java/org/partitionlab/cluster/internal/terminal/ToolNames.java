package org.partitionlab.cluster.internal.terminal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.partitionlab.cluster.internal.compat.KafkaJars;
import org.partitionlab.cluster.internal.compat.Tool;
import org.partitionlab.support.internal.Spelling;

/** Finds the tool that a command's first word means. */
public final class ToolNames {
    private static final int NOT_FOUND = 127;

    /** The other scripts of a Kafka download, and those that Confluent's adds. */
    private static final List<String> ABSENT = List.of(
            "avro-console-consumer",
            "avro-console-producer",
            "client-metrics",
            "console-share-consumer",
            "delegation-tokens",
            "e2e-latency",
            "jmx",
            "json-schema-console-consumer",
            "json-schema-console-producer",
            "metadata-shell",
            "mirror-maker",
            "preferred-replica-election",
            "protobuf-console-consumer",
            "protobuf-console-producer",
            "replica-verification",
            "run-class",
            "server-start",
            "server-stop",
            "share-consumer-perf-test",
            "share-groups",
            "storage",
            "streams-application-reset",
            "streams-groups",
            "verifiable-consumer",
            "verifiable-producer",
            "verifiable-share-consumer");

    /** Those of them whose names do not start with {@code kafka-}. */
    private static final List<String> OTHER_ABSENT = List.of(
            "connect-distributed.sh",
            "connect-mirror-maker.sh",
            "connect-standalone.sh",
            "zookeeper-security-migration.sh",
            "zookeeper-server-start.sh",
            "zookeeper-server-stop.sh",
            "zookeeper-shell.sh");

    private ToolNames() {}

    /** The scripts that run in the lab. */
    public static List<String> scripts() {
        return Stream.of(Tool.values()).map(Tool::script).toList();
    }

    /** Kafka's scripts that do not. */
    public static List<String> absentScripts() {
        return Stream.concat(ABSENT.stream().map(ToolNames::script), OTHER_ABSENT.stream())
                .toList();
    }

    /** None if the word names no tool that runs in the lab. It may have a path in front, and may lack {@code .sh}. */
    public static Optional<Tool> named(String word) {
        String script = scriptOf(word);
        return Stream.of(Tool.values())
                .filter(tool -> tool.script().equals(script))
                .findFirst();
    }

    /** Whether the word names one of Kafka's scripts, be it one that the lab lacks. */
    public static boolean isKafkas(String word) {
        return named(word).isPresent() || absentScripts().contains(scriptOf(word));
    }

    /** The tool of a command's words. */
    static Tool find(List<String> words) throws Refusal {
        Optional<Tool> tool = named(words.get(0));
        if (tool.isPresent() && !tool.get().exists()) {
            throw new Refusal(
                    "Kafka " + KafkaJars.version() + " does not have "
                            + tool.get().script() + " yet.",
                    NOT_FOUND);
        } else if (tool.isPresent()) {
            return tool.get();
        }
        String name = fileName(words.get(0));
        OldForms.refuseScript(stem(name), words.subList(1, words.size()));
        if (isKafkas(name)) {
            String advice = name.startsWith("zookeeper")
                    ? " The lab's cluster runs on KRaft, and needs no ZooKeeper."
                    : stem(name).matches("server-.*|storage") ? " The lab starts and stops the brokers itself." : "";
            throw new Refusal(name + " is one of Kafka's tools, but the lab does not have it." + advice, NOT_FOUND);
        }
        String guess = Spelling.didYouMean(
                stem(name), scripts().stream().map(ToolNames::stem).toList(), ToolNames::script);
        throw new Refusal(
                "there is no tool " + name + "." + guess + "\nThe tools are " + String.join(", ", scripts()) + ".",
                NOT_FOUND);
    }

    /** The script that a word means, whatever its path and its ending. */
    public static String scriptOf(String word) {
        return fileName(word).replaceFirst("\\.(sh|bat)$", "") + ".sh";
    }

    public static String fileName(String word) {
        return word.substring(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1);
    }

    private static String script(String stem) {
        return "kafka-" + stem + ".sh";
    }

    private static String stem(String script) {
        return script.replaceAll("^kafka-?|\\.(sh|bat)$", "");
    }
}
