package org.partitionlab.cli.internal.versions;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.cli.internal.planner.ClusterOptions;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.live.Connection;
import org.partitionlab.planner.internal.live.LiveSettings;
import org.partitionlab.planner.internal.live.LiveState;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.read.StateText;
import org.partitionlab.rehearsal.internal.program.Contract;
import org.partitionlab.rehearsal.internal.settings.GivenSettings;
import org.partitionlab.rehearsal.internal.upgrade.Rehearsal;
import org.partitionlab.rehearsal.internal.upgrade.UpgradeReport;
import org.partitionlab.rehearsal.internal.upgrade.UserCluster;
import org.partitionlab.shell.internal.Words;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.UserText;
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
    static final String FORMS =
            "server.properties, a container's variables, or the output of kafka-configs.sh --describe --all.";

    @Mixin
    private ReleasePair releases = new ReleasePair();

    @Option(names = "--settings", paramLabel = "FILE", description = "Your brokers' settings: " + FORMS)
    private @Nullable Path settings;

    @Option(names = "--controller-settings", paramLabel = "FILE", description = "Your controllers', in the same forms.")
    private @Nullable Path controllerSettings;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "Your topics: the output of kafka-topics.sh --describe. - is standard input.")
    private @Nullable Path described;

    @Mixin
    private ClusterOptions cluster = new ClusterOptions();

    @Mixin
    private ProgramOptions program = new ProgramOptions();

    @Option(names = "--out", paramLabel = "DIR", description = "For the reports and the log. Default: target/upgrade.")
    private Path output = Path.of("target/upgrade");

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
        Contract contract = program.contract(spec(), context()).orElse(null);
        UserCluster user = cluster.given() ? fromCluster() : fromFiles();
        UpgradeReport report =
                new Rehearsal(releases.from(), releases.to(), user, contract, err()::println).run(output);
        err().println();
        out().print(report.text());
        out().println("Report: " + Folders.display(output.resolve("upgrade.html")));
        return report.exitStatus();
    }

    private @Nullable GivenSettings controller() {
        return controllerSettings == null ? null : GivenSettings.read(controllerSettings);
    }

    private UserCluster fromFiles() throws IOException {
        GivenSettings brokers = settings == null ? GivenSettings.NONE : GivenSettings.read(settings);
        if (described == null) {
            return new UserCluster(brokers, controller(), UserCluster.Topics.NONE, null, List.of());
        }
        String text = described.equals(Path.of("-")) ? UserText.read(in(), "standard input") : UserText.read(described);
        ClusterState state = StateText.read(text, described.toString());
        if (state.topicSettings().isEmpty()) {
            throw new LabException(
                    described + " shows no topic's settings. Give the whole output of kafka-topics.sh --describe.");
        }
        return new UserCluster(brokers, controller(), topicsOf(state, state.topicSettings()), null, state.warnings());
    }

    private UserCluster fromCluster() {
        GivenSettings file = settings == null ? null : GivenSettings.read(settings);
        try (Connection connection = cluster.connect()) {
            ClusterState state = LiveState.read(connection);
            LiveSettings live = LiveSettings.read(connection, state.layout().topics());
            GivenSettings reported = new GivenSettings(
                    live.brokers().stream().flatMap(UpgradeCommand::entryOf).toList(), List.of());
            return new UserCluster(
                    file == null ? reported : file.withDynamicOf(reported),
                    controller(),
                    topicsOf(state, live.topics()),
                    new UserCluster.Live(toolOptions(), live.features()),
                    Stream.concat(state.warnings().stream(), live.warnings().stream())
                            .toList());
        }
    }

    private static Stream<GivenSettings.Entry> entryOf(LiveSettings.OfBroker given) {
        String value = requireNonNullElse(given.value(), GivenSettings.NOT_SHOWN);
        return GivenSettings.Place.of(given.source().name())
                .map(place -> new GivenSettings.Entry(given.broker(), place, given.key(), value))
                .stream();
    }

    /** As they were typed, less any login in the address. */
    private String toolOptions() {
        List<String> words = new ArrayList<>();
        typed("--bootstrap-server")
                .forEach(address -> words.addAll(List.of("--bootstrap-server", address.replaceAll("[^,/]*@", ""))));
        typed("--command-config").forEach(file -> words.addAll(List.of("--command-config", file)));
        return Words.quoted(words);
    }

    private List<String> typed(String option) {
        return spec().findOption(option).stringValues();
    }

    private static UserCluster.Topics topicsOf(ClusterState state, Map<String, Map<String, String>> settings) {
        Map<String, UserCluster.Topic> read = new HashMap<>();
        Set<String> unread = new TreeSet<>(state.facts().hidden().keySet());
        for (Partition partition : state.layout().partitions()) {
            Map<String, String> own = settings.get(partition.topic());
            if (own == null) {
                unread.add(partition.topic());
            } else {
                read.putIfAbsent(
                        partition.topic(),
                        new UserCluster.Topic(partition.target().size(), own));
            }
        }
        return new UserCluster.Topics(read, List.copyOf(unread), !state.live());
    }
}
