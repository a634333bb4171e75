package org.partitionlab.cluster.internal.compat;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;

/** Kafka's command-line tools, and the class behind each script: the newest home first. */
public enum Tool {
    TOPICS("topics", "org.apache.kafka.tools.TopicCommand"),
    REASSIGN_PARTITIONS("reassign-partitions", "org.apache.kafka.tools.reassign.ReassignPartitionsCommand"),
    LEADER_ELECTION("leader-election", "org.apache.kafka.tools.LeaderElectionCommand"),
    CONFIGS("configs", "org.apache.kafka.tools.ConfigCommand kafka.admin.ConfigCommand"),
    CONSUMER_GROUPS("consumer-groups", "org.apache.kafka.tools.consumer.group.ConsumerGroupCommand"),
    GROUPS("groups", "org.apache.kafka.tools.GroupsCommand"),
    TRANSACTIONS("transactions", "org.apache.kafka.tools.TransactionsCommand"),
    GET_OFFSETS("get-offsets", "org.apache.kafka.tools.GetOffsetShell"),
    LOG_DIRS("log-dirs", "org.apache.kafka.tools.LogDirsCommand"),
    DELETE_RECORDS("delete-records", "org.apache.kafka.tools.DeleteRecordsCommand"),
    DUMP_LOG("dump-log", "org.apache.kafka.tools.DumpLogSegments kafka.tools.DumpLogSegments"),
    ACLS("acls", "org.apache.kafka.tools.AclCommand kafka.admin.AclCommand"),
    CLUSTER("cluster", "org.apache.kafka.tools.ClusterTool"),
    METADATA_QUORUM("metadata-quorum", "org.apache.kafka.tools.MetadataQuorumCommand"),
    FEATURES("features", "org.apache.kafka.tools.FeatureCommand"),
    BROKER_API_VERSIONS(
            "broker-api-versions",
            "org.apache.kafka.tools.BrokerApiVersionsCommand kafka.admin.BrokerApiVersionsCommand"),
    PRODUCER_PERF_TEST("producer-perf-test", "org.apache.kafka.tools.ProducerPerformance"),
    CONSUMER_PERF_TEST("consumer-perf-test", "org.apache.kafka.tools.ConsumerPerformance"),
    CONSOLE_PRODUCER("console-producer", "org.apache.kafka.tools.ConsoleProducer kafka.tools.ConsoleProducer"),
    CONSOLE_CONSUMER("console-consumer", "org.apache.kafka.tools.consumer.ConsoleConsumer");

    private final String name;
    private final String classes;

    Tool(String name, String classes) {
        this.name = name;
        this.classes = classes;
    }

    /** The script's name in a Kafka download, such as {@code kafka-topics.sh}. */
    public String script() {
        return "kafka-" + name + ".sh";
    }

    /** Whether the loaded release has it. */
    public boolean exists() {
        return this != GROUPS || KafkaJars.isAtLeast(4, 0);
    }

    /** Whether it takes the cluster's address only before its subcommand. */
    public boolean takesAddressFirst() {
        return this == METADATA_QUORUM || this == FEATURES || this == TRANSACTIONS;
    }

    /** Whether the tool reads what is typed, or prints for as long as there are records. */
    public boolean streams() {
        return switch (this) {
            case CONSOLE_PRODUCER, CONSOLE_CONSUMER, PRODUCER_PERF_TEST, CONSUMER_PERF_TEST, DUMP_LOG, ACLS -> true;
            default -> false;
        };
    }

    /** Whether this is the tool of a class with such a name, in whichever package. */
    public boolean hasClass(String className) {
        return classes.endsWith(className.substring(Math.max(0, className.lastIndexOf('.'))));
    }

    /** Runs the tool's {@code main} on this thread, and throws whatever it throws. */
    public void main(List<String> args) throws Throwable {
        Class<?> type = Reflection.firstOf(classes.split(" ", -1));
        if (this == CONSOLE_CONSUMER) {
            // Static in Kafka, where each run is a process. --max-messages would count earlier runs' records.
            Reflection.write(type, null, "messageCount", 0);
        }
        Method main = Reflection.attempt(() -> type.getMethod("main", String[].class));
        // Scala's println remembers the first System.out that it saw, unless it is told otherwise.
        Optional<Throwable> thrown =
                scala.Console.withOut(System.out, () -> scala.Console.withErr(System.err, () -> invoke(main, args)));
        if (thrown.isPresent()) {
            throw thrown.get();
        }
    }

    private static Optional<Throwable> invoke(Method main, List<String> args) {
        try {
            main.invoke(null, (Object) args.toArray(String[]::new));
            return Optional.empty();
        } catch (InvocationTargetException e) {
            return Optional.ofNullable(e.getCause());
        } catch (IllegalAccessException e) {
            return Optional.of(e);
        }
    }
}
