package org.partitionlab.cluster.internal.terminal;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.cluster.internal.compat.KafkaJars;
import org.partitionlab.cluster.internal.compat.Tool;

/** What older tutorials still show, and what took its place in Kafka. */
final class OldForms {
    private static final String FORMATTERS = "org.apache.kafka.tools.consumer.";
    private static final Pattern OLD_FORMATTER =
            Pattern.compile("(?:--formatter=)?kafka\\.(?:tools\\.|coordinator\\.[\\w.]+\\$)(\\w+Formatter)");

    private OldForms() {}

    /** Refuses an option or a class that the loaded release no longer has. */
    static void refuse(Tool tool, String word) throws Refusal {
        String option = word.replaceFirst("(?s)=.*", "");
        if (option.matches("--?zookeeper")) {
            throw new Refusal("this cluster runs on KRaft and has no ZooKeeper."
                    + " Write --bootstrap-server localhost:9092 in place of --zookeeper and its address.");
        }
        if (option.equals("--new-consumer")) {
            throw new Refusal("Kafka 2.0 removed --new-consumer. Leave it out.");
        }
        if (!KafkaJars.isAtLeast(4, 0)) {
            return;
        }
        if (option.equals("--broker-list") && takesAddressAsBrokerList(tool)) {
            throw new Refusal("Kafka 4.0 removed --broker-list. Write --bootstrap-server in its place.");
        }
        if (option.equals("--whitelist") && tool == Tool.CONSOLE_CONSUMER) {
            throw new Refusal("Kafka 4.0 removed --whitelist. Write --include in its place.");
        }
        if (option.equals("--authorizer-properties") && tool == Tool.ACLS) {
            throw new Refusal("Kafka 4.0 removed --authorizer-properties. "
                    + "Write --bootstrap-server localhost:9092 in place of it and its value.");
        }
        Matcher formatter = OLD_FORMATTER.matcher(word);
        if (formatter.matches()) {
            throw new Refusal("that class has moved. Write --formatter " + FORMATTERS + formatter.group(1));
        }
    }

    /** In the reassignment tool, the option of that name lists brokers' ids. */
    static boolean takesAddressAsBrokerList(Tool tool) {
        return tool == Tool.CONSOLE_PRODUCER || tool == Tool.GET_OFFSETS || tool == Tool.CONSUMER_PERF_TEST;
    }

    /** Refuses a script that Kafka removed, or the long way to a tool that has a script. */
    static void refuseScript(String stem, List<String> arguments) throws Refusal {
        if (stem.equals("preferred-replica-election")) {
            throw new Refusal("Kafka 3.0 removed that tool. Write kafka-leader-election.sh --election-type preferred"
                    + " --all-topic-partitions");
        }
        if (stem.equals("run-class") && !arguments.isEmpty()) {
            for (Tool tool : Tool.values()) {
                if (tool.hasClass(arguments.get(0))) {
                    throw new Refusal(
                            "write " + tool.script() + " in place of kafka-run-class.sh " + arguments.get(0) + ".");
                }
            }
        }
    }
}
