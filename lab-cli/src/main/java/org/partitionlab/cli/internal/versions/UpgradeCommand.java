package org.partitionlab.cli.internal.versions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.LabContext;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.cli.internal.planner.ClusterOptions;
import org.partitionlab.input.internal.UserText;
import org.partitionlab.planner.internal.live.Connection;
import org.partitionlab.planner.internal.live.LiveSettings;
import org.partitionlab.planner.internal.live.LiveState;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.read.StateText;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.versions.internal.BrokerSettings;
import org.partitionlab.versions.internal.upgrade.Rehearsal;
import org.partitionlab.versions.internal.upgrade.UpgradeReport;
import org.partitionlab.versions.internal.upgrade.UserCluster;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "upgrade",
        description = "Rehearse a rolling upgrade on this machine, with your own settings and topics.",
        footer = {
            "",
            "Your own cluster is only read. Exit status: 0 nothing broke; 1 something broke, or a setting",
            "that guards data got weaker; 2 could not run.",
            "",
            "Example:",
            "  ./lab upgrade 3.9.2 4.4.0 --settings server.properties --from topics.txt"
        })
public final class UpgradeCommand extends Subcommand {
    @Mixin
    private ReleasePair releases = new ReleasePair();

    @Option(names = "--settings", paramLabel = "FILE", description = "Your brokers' server.properties.")
    private @Nullable Path settings;

    @Option(names = "--controller-settings", paramLabel = "FILE", description = "Your controllers' file.")
    private @Nullable Path controllerSettings;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "Your topics: the output of kafka-topics.sh --describe. - is standard input.")
    private @Nullable Path described;

    @Mixin
    private ClusterOptions cluster = new ClusterOptions();

    @Option(names = "--out", paramLabel = "DIR", description = "For the reports and the log. Default: target/upgrade.")
    private Path output = Path.of("target/upgrade");

    public UpgradeCommand(LabContext context) {
        super(context);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (cluster.given() && described != null) {
            throw new LabException("Give --bootstrap-server or --from, not both.");
        }
        Path existing = Stream.iterate(output.toAbsolutePath(), Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw new LabException("The reports cannot be written to " + output + ". Give --out another folder.");
        }
        UserCluster user = cluster.given() ? fromCluster() : fromFiles();
        UpgradeReport report =
                new Rehearsal(releases.from(context()), releases.to(context()), user, err()::println).run(output);
        err().println();
        out().print(report.text());
        out().println("Report: " + Folders.display(output.resolve("upgrade.html")));
        return report.exitStatus();
    }

    private UserCluster withSettings(Map<String, String> withoutFile) {
        return UserCluster.of(
                settings == null ? withoutFile : BrokerSettings.allIn(settings),
                controllerSettings == null ? null : BrokerSettings.allIn(controllerSettings));
    }

    private UserCluster fromFiles() throws IOException {
        UserCluster user = withSettings(Map.of());
        if (described == null) {
            return user;
        }
        String text = described.equals(Path.of("-")) ? UserText.read(in(), "standard input") : UserText.read(described);
        ClusterState state = StateText.read(text, described.toString());
        if (state.topicSettings().isEmpty()) {
            throw new LabException(
                    described + " shows no topic's settings. Give the whole output of kafka-topics.sh --describe.");
        }
        return user.withTopics(topicsOf(state, state.topicSettings()), state.warnings());
    }

    private UserCluster fromCluster() {
        try (Connection connection = cluster.connect()) {
            ClusterState state = LiveState.read(connection);
            LiveSettings live = LiveSettings.read(connection, state.layout().topics());
            return withSettings(live.file())
                    .withDynamic(live.clusterDefaults(), live.ofEachBroker(), live.features())
                    .withTopics(
                            topicsOf(state, live.topics()),
                            Stream.concat(state.warnings().stream(), live.warnings().stream())
                                    .toList());
        }
    }

    private static Map<String, UserCluster.Topic> topicsOf(
            ClusterState state, Map<String, Map<String, String>> settings) {
        Map<String, UserCluster.Topic> topics = new HashMap<>();
        state.layout()
                .partitions()
                .forEach(partition -> topics.putIfAbsent(
                        partition.topic(),
                        new UserCluster.Topic(
                                partition.target().size(), settings.getOrDefault(partition.topic(), Map.of()))));
        return topics;
    }
}
