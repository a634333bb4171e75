package org.partitionlab.cli.internal.planner;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.partitionlab.planner.internal.live.Connection;
import org.partitionlab.planner.internal.live.LiveState;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.read.SizesText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.UserText;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where the planner's commands get the cluster's state from. */
final class StateOptions {
    @Mixin
    private ClusterOptions cluster = new ClusterOptions();

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description =
                    "The output of kafka-topics.sh --describe or kcat -L, or reassignment JSON. - is standard input.")
    private @Nullable Path from;

    @Option(
            names = "--sizes",
            paramLabel = "FILE",
            description = "With --from: the output of kafka-log-dirs.sh --describe. - is standard input.")
    private @Nullable Path sizes;

    @Mixin
    private FillOptions fill = new FillOptions();

    @Option(
            names = "--racks",
            paramLabel = "ID=RACK",
            split = ",",
            description = "Each broker's rack, in place of those that the cluster reports.")
    private List<String> racks = new ArrayList<>();

    private String origin = "";

    /** The content of a file, or of standard input for {@code -}. */
    static byte[] bytes(Path file, InputStream in) throws IOException {
        return isStandardInput(file) ? UserText.bytes(in, name(file)) : UserText.bytes(file);
    }

    static String name(Path file) {
        return isStandardInput(file) ? "standard input" : file.toString();
    }

    static boolean isStandardInput(@Nullable Path file) {
        return Path.of("-").equals(file);
    }

    boolean readsStandardInput() {
        return isStandardInput(from) || isStandardInput(sizes);
    }

    /** Where the state came from, once it has been read. */
    String origin() {
        return origin;
    }

    Map<Integer, String> racks() {
        Map<Integer, String> byBroker = new TreeMap<>();
        for (String entry : racks) {
            Matcher parts =
                    Pattern.compile("\\s*(\\d{1,9})\\s*=\\s*(\\S.*?)\\s*").matcher(entry);
            if (!parts.matches()) {
                throw new LabException("--racks cannot read \"" + entry + "\". Write it like this: --racks 1=a,2=b");
            }
            if (byBroker.put(Integer.valueOf(parts.group(1)), parts.group(2)) != null) {
                throw new LabException("--racks names broker " + parts.group(1) + " twice.");
            }
        }
        return byBroker;
    }

    /** {@code reader} takes a text and its name. */
    ClusterState require(InputStream in, BiFunction<String, String, ClusterState> reader) throws IOException {
        return read(in, reader)
                .orElseThrow(() -> new LabException(
                        "Say where the state comes from: --bootstrap-server HOST:PORT, or --from FILE."));
    }

    Optional<ClusterState> read(InputStream in, BiFunction<String, String, ClusterState> reader) throws IOException {
        if (cluster.given() && from != null) {
            throw new LabException("Give --bootstrap-server or --from, not both.");
        }
        if (sizes != null && from == null) {
            throw new LabException("--sizes goes with --from. A running cluster tells its own sizes.");
        }
        if (isStandardInput(from) && isStandardInput(sizes)) {
            throw new LabException("Standard input can hold the state or the sizes, not both.");
        }
        FillLimit limit = fill.limit();
        if (cluster.given()) {
            try (Connection connection = cluster.connect()) {
                origin = connection.name();
                return Optional.of(LiveState.read(connection, limit));
            }
        }
        if (sizes == null && (fill.hasCapacity() || fill.hasMaxFill())) {
            throw new LabException(
                    "--capacity and --max-fill need the replicas' sizes: --from with --sizes, or --bootstrap-server.");
        }
        if (fill.hasMaxFill() && !fill.hasCapacity()) {
            throw new LabException("--max-fill needs --capacity, since the output of kafka-log-dirs.sh shows none.");
        }
        if (from == null) {
            return Optional.empty();
        }
        origin = "the cluster in " + (isStandardInput(from) ? name(from) : from.getFileName());
        ClusterState state = reader.apply(text(from, in), name(from));
        return Optional.of(sizes == null ? state : SizesText.addTo(state, text(sizes, in), name(sizes), limit));
    }

    private static String text(Path file, InputStream in) throws IOException {
        return UserText.of(bytes(file, in), name(file));
    }
}
