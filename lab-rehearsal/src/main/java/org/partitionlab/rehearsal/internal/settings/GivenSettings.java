package org.partitionlab.rehearsal.internal.settings;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Secrets;
import org.partitionlab.support.internal.UserText;

/**
 * Everything that the user gave as nodes' settings, in whatever form. It holds their secrets too.
 *
 * @param entries in the order of the nodes
 * @param unread the parts of the text that set nothing
 */
public record GivenSettings(List<Entry> entries, List<Unread> unread) {
    public static final GivenSettings NONE = new GivenSettings(List.of(), List.of());

    /** Stands for a value that is set, and that the input does not show. */
    public static final String NOT_SHOWN = "${not shown}";

    /** Where a setting is made. A later place wins over an earlier one. */
    public enum Place {
        FILE("STATIC_BROKER_CONFIG"),
        ALL_BROKERS("DYNAMIC_DEFAULT_BROKER_CONFIG"),
        ONE_BROKER("DYNAMIC_BROKER_CONFIG");

        private final String source;

        Place(String source) {
            this.source = source;
        }

        /** From Kafka's name for a value's source. A default has no place. */
        public static Optional<Place> of(String source) {
            return Stream.of(values())
                    .filter(place -> place.source.equals(source))
                    .findFirst();
        }
    }

    /** {@code node} is empty if the input is of one node only. */
    public record Entry(String node, Place place, String key, String value) {}

    /** Variables or lines, by name or number, and why they set nothing. */
    public record Unread(String why, List<String> names) {}

    public GivenSettings {
        unread = unread.stream().filter(part -> !part.names().isEmpty()).toList();
    }

    public static GivenSettings read(Path file) {
        return parse(UserText.read(file), file.toString());
    }

    static GivenSettings parse(String text, String name) {
        List<String> lines = text.lines().toList();
        for (int number = 1; number <= lines.size(); number++) {
            // What follows the name may be a remark, which can be in any encoding.
            requireDecoded(lines.get(number - 1).split("[#!=:]", 2)[0], name + ", line " + number);
        }
        GivenSettings given = DescribedSettings.isIn(text)
                ? DescribedSettings.read(text, name)
                : ContainerVariables.isIn(text) ? ContainerVariables.read(text, name) : PropertiesText.read(text, name);
        // No node gets a secret, and saving the file anew would change the password that the user's Kafka reads.
        given.entries.stream()
                .filter(entry -> !Secrets.isSecret(entry.key(), entry.value()))
                .forEach(entry -> requireDecoded(entry.value(), name + ": the value of " + entry.key()));
        return given;
    }

    private static void requireDecoded(String part, String where) {
        String advice = UserText.adviceOn(part);
        if (!advice.isEmpty()) {
            throw new LabException(where + " cannot be read." + advice);
        }
    }

    /** The lines of one node's file. */
    static GivenSettings of(Map<String, String> file, List<Unread> unread) {
        return new GivenSettings(
                new TreeMap<>(file)
                        .entrySet().stream()
                                .map(line -> new Entry("", Place.FILE, line.getKey(), line.getValue()))
                                .toList(),
                unread);
    }

    /** Every node's keys. Where nodes differ, the value is the first one's. */
    public Map<String, String> in(Place place) {
        Map<String, String> merged = new TreeMap<>();
        byNode(place).values().forEach(settings -> settings.forEach(merged::putIfAbsent));
        return merged;
    }

    public Map<String, Map<String, String>> byNode(Place place) {
        Map<String, Map<String, String>> nodes = new LinkedHashMap<>();
        entries.stream()
                .filter(entry -> entry.place() == place)
                .forEach(entry -> nodes.computeIfAbsent(entry.node(), node -> new TreeMap<>())
                        .putIfAbsent(entry.key(), entry.value()));
        return nodes;
    }

    /** The keys that not all nodes have with one value. */
    public List<String> differing(Place place) {
        var nodes = byNode(place).values();
        return in(place).entrySet().stream()
                .filter(first ->
                        !nodes.stream().allMatch(node -> node.entrySet().contains(first)))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The values that win. */
    public Map<String, String> inForce() {
        Map<String, String> merged = new TreeMap<>();
        Stream.of(Place.values()).map(this::in).forEach(merged::putAll);
        return merged;
    }

    /** These settings, and the dynamic ones of a running cluster, which count first. */
    public GivenSettings withDynamicOf(GivenSettings cluster) {
        return new GivenSettings(
                Stream.concat(cluster.entries.stream().filter(entry -> entry.place() != Place.FILE), entries.stream())
                        .toList(),
                unread);
    }
}
