package org.partitionlab.cli.internal.versions;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.LabContext;
import org.partitionlab.rehearsal.internal.program.Cause;
import org.partitionlab.rehearsal.internal.program.Contract;
import org.partitionlab.rehearsal.internal.program.Promise;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Spelling;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The user's own program, for {@code survive} and {@code upgrade}. */
final class ProgramOptions {

    private static final List<String> NEED_A_PROGRAM = List.of(
            "--promise",
            "--ordered",
            "--topic",
            "--partitions",
            "--topic-config",
            "--output-topic",
            "--value",
            "--port",
            "--patience");

    @Option(
            names = "--consumer",
            paramLabel = "COMMAND",
            description = "Reads KAFKA_TOPIC, and prints each value that it has handled.")
    private @Nullable String consumer;

    @Option(
            names = "--producer",
            paramLabel = "COMMAND",
            description = "Sends each line of its input, and prints it once Kafka has acknowledged it.")
    private @Nullable String producer;

    @Option(
            names = "--promise",
            paramLabel = "PROMISE",
            description = "at-least-once (the default), exactly-once or at-most-once.")
    private String promise = Promise.AT_LEAST_ONCE.toString();

    @Option(names = "--ordered", description = "It also keeps order by key. A producer's line is KEY, a tab and VALUE.")
    private boolean ordered;

    @Option(
            names = "--topic",
            paramLabel = "NAME",
            description = "The topic that the lab creates for it. Default: orders.")
    private String topic = "orders";

    @Option(names = "--partitions", paramLabel = "N", description = "How many that has. Default: 3.")
    private int partitions = 3;

    @Option(
            names = "--topic-config",
            paramLabel = "KEY=VALUE",
            description = "One of its settings. Repeat it for more.")
    private Map<String, String> topicSettings = new LinkedHashMap<>();

    @Option(names = "--output-topic", paramLabel = "NAME", description = "Judge the consumer by what it writes here.")
    private @Nullable String outputTopic;

    @Option(
            names = "--value",
            paramLabel = "TEMPLATE",
            description = "Each record's value, with {id} where its id goes. Default: {id}.")
    private String template = Contract.ID;

    @Option(names = "--port", paramLabel = "PORT", description = "Broker 1's, for a program with a fixed address.")
    private @Nullable Integer port;

    @Option(
            names = "--patience",
            paramLabel = "SECONDS",
            description = "How long it may do nothing before it is STUCK. Default: 330.")
    private int patience = 330;

    /** Empty if no program was given. */
    Optional<Contract> contract(CommandSpec command, LabContext context) {
        if (consumer != null && producer != null) {
            throw new LabException("Give --consumer or --producer, not both. For a program that reads and writes, give"
                    + " --consumer and --output-topic.");
        } else if (consumer == null && producer == null) {
            NEED_A_PROGRAM.stream()
                    .filter(command.commandLine().getParseResult()::hasMatchedOption)
                    .findFirst()
                    .ifPresent(option -> {
                        throw new LabException(
                                option + " is about your own program. Give that with --consumer or --producer.");
                    });
            return Optional.empty();
        }
        return Optional.of(new Contract(
                requireNonNullElse(consumer, String.valueOf(producer)),
                consumer != null,
                choice("--promise", promise, Promise.values()),
                ordered,
                topic,
                partitions,
                topicSettings,
                outputTopic,
                template,
                port,
                Duration.ofSeconds(patience),
                cause -> pageOn(cause, context.template())));
    }

    static <T> T choice(String option, String given, T[] all) {
        List<String> names = Stream.of(all).map(String::valueOf).toList();
        int index = names.indexOf(given.strip().toLowerCase(Locale.ROOT).replace('_', '-'));
        if (index < 0) {
            throw new LabException(option + " does not know \"" + given + "\"." + Spelling.didYouMean(given, names)
                    + " It takes " + String.join(", ", names) + ".");
        }
        return all[index];
    }

    /** The lesson that teaches it, or else the manual. */
    static String pageOn(Cause cause, Path template) {
        Path lesson = template.resolve("exercises")
                .resolve(
                        switch (cause) {
                            case PRINTS_TOO_EARLY, EXITS, NEVER_RESUMES -> "11-failover";
                            case KEY_IGNORED, PARALLEL_WORK, NO_COMMITS -> "10-keys-and-offsets";
                            case OFFSET_RESET, NEW_PARTITIONS -> "17-grow-safely";
                            case COMMIT_BEFORE_WORK, COMMIT_AFTER_WORK, OUTPUT_NOT_AWAITED -> "18-rebalance-protocols";
                            case ACKS, IDEMPOTENCE, SENDS_AGAIN -> "20-network";
                            case SKIPS_RECORDS -> "none";
                        })
                .resolve("README.adoc");
        return (Files.exists(lesson) ? lesson : template.resolve("docs/survive.adoc"))
                .toAbsolutePath()
                .toUri()
                .toString();
    }
}
