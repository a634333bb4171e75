package org.partitionlab.planner.internal.read;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.support.internal.UserText;

/** Reads what {@code kafka-log-dirs.sh --describe} printed, and holds it against the state that it is given with. */
public final class SizesText {
    private static final Pattern START = Pattern.compile("\\{\\s*[\"'“”„]?(?:version|brokers)\\b");
    private static final Pattern PARTITION = Pattern.compile("(" + StateText.TOPIC_NAME.pattern() + ")-(\\d{1,9})");
    private static final Pattern ANNOUNCED =
            Pattern.compile("Received log directory information from brokers ([\\d,]+)");
    private static final String AGAIN = " Save the whole output of kafka-log-dirs.sh --describe again.";

    /** No replica is as large as this, and sums of such sizes do not overflow. */
    private static final long LARGEST = 1_000_000_000_000_000L;

    /** Two commands run a moment apart, and a broker may keep a stray replica, so a few partitions may disagree. */
    private static final double MOST_DISAGREEING = 0.1;

    private final String name;
    private final Map<Disk.Id, Disk> disks = new TreeMap<>();

    private SizesText(String name) {
        this.name = name;
    }

    /**
     * The state with these sizes. The text may hold several outputs, each for other brokers or topics.
     *
     * @throws LabException if the text is faulty or cut short, or is not of this cluster
     */
    public static ClusterState addTo(ClusterState state, String text, String name, FillLimit limit) {
        SizesText sizes = new SizesText(name);
        sizes.read(text);
        Storage storage = new Storage(sizes.disks.values(), limit);
        // The tool lists the empty brokers too.
        List<Broker> brokers = new ArrayList<>(state.layout().brokers());
        storage.brokers().forEach(id -> brokers.add(new Broker(id, null, true)));
        return state.withLayout(new Layout(brokers, state.layout().partitions()))
                .withStorage(storage)
                .withWarnings(sizes.compare(storage, state.layout()));
    }

    private void read(String text) {
        List<JsonNode> documents = new JsonBlocks(text, name)
                .documents(START).stream()
                        .filter(json -> json.path("brokers").isArray())
                        .toList();
        if (documents.isEmpty()) {
            throw new LabException(name + whyNoSizes(text));
        }
        for (JsonNode document : documents) {
            if (document.path("version").asInt(1) != 1) {
                throw new LabException(name + " has version " + document.get("version") + ", and only 1 is known.");
            }
            document.get("brokers").forEach(this::readBroker);
        }
        Set<String> missing = new TreeSet<>();
        ANNOUNCED
                .matcher(text)
                .results()
                .forEach(line -> missing.addAll(List.of(line.group(1).split(",", 0))));
        disks.keySet().forEach(disk -> missing.remove("" + disk.broker()));
        if (!missing.isEmpty() || disks.isEmpty()) {
            throw new LabException(name + " is cut short: it lists no disk"
                    + Phrases.naming(" of broker ", missing, "").orElse("") + "." + AGAIN);
        }
    }

    private static String whyNoSizes(String text) {
        if (text.isBlank()) {
            return " is empty." + AGAIN;
        } else if (text.contains("\"logDir") || text.contains("\"offsetLag\"")) {
            return " lacks the start of its JSON, which is cut off or was changed." + AGAIN;
        } else if (text.contains("Querying brokers for log directories")) {
            return " is cut short, or the tool failed: there is no JSON after its first lines." + AGAIN;
        } else if (DescribeText.isIn(text) || KcatText.isIn(text)) {
            return " is a list of partitions, which belongs to --from. --sizes takes the output of"
                    + " kafka-log-dirs.sh --describe.";
        }
        return " is not the output of kafka-log-dirs.sh --describe." + UserText.adviceOn(text);
    }

    private void readBroker(JsonNode broker) {
        long id = number(broker.path("broker"));
        if (id < 0 || id > Integer.MAX_VALUE || !broker.path("logDirs").isArray()) {
            throw new LabException(name + ": an entry of \"brokers\" lacks its id or its \"logDirs\"." + AGAIN);
        }
        for (JsonNode dir : broker.get("logDirs")) {
            String path = dir.path("logDir").isTextual() ? dir.get("logDir").asText() : "";
            if (path.isEmpty()
                    || !dir.path("partitions").isArray()
                    || !UserText.adviceOn(path).isEmpty()) {
                throw new LabException(name + ": a disk of broker " + id
                        + " lacks a readable \"logDir\", or its \"partitions\"." + UserText.adviceOn(path));
            }
            boolean working = !dir.hasNonNull("error");
            Disk disk = disks.computeIfAbsent(
                    new Disk.Id((int) id, path),
                    key -> new Disk(key, working, false, new HashMap<>(), new HashMap<>(), null));
            dir.get("partitions").forEach(replica -> readReplica(disk, replica));
        }
    }

    private void readReplica(Disk disk, JsonNode replica) {
        String text = replica.path("partition").asText();
        Matcher parts = PARTITION.matcher(text.strip());
        if (!parts.matches()) {
            throw new LabException(
                    name + ": \"" + text + "\" in " + disk.id() + " is no partition's name." + UserText.adviceOn(text));
        }
        // A replica with no size is then named as one, like a replica that is not listed.
        if (!replica.hasNonNull("size")) {
            return;
        }
        long size = number(replica.get("size"));
        if (size < 0 || size > LARGEST) {
            throw new LabException(name + ": the size of " + text + " in " + disk.id() + " is " + replica.get("size")
                    + ", which is no number of bytes.");
        }
        var listed = replica.path("isFuture").asBoolean() ? disk.incoming() : disk.replicas();
        Long earlier = listed.put(new TopicPartition(parts.group(1), Integer.parseInt(parts.group(2))), size);
        if (earlier != null && earlier != size) {
            throw new LabException(name + " has two sizes for " + text + " in " + disk.id()
                    + ". It may hold two runs of the tool: keep the one that you mean.");
        }
    }

    /** Negative if it is no whole number. Tools such as jq may write a large one with an exponent. */
    private static long number(JsonNode node) {
        if (node.isTextual()) {
            return node.asText().strip().matches("\\d{1,18}")
                    ? Long.parseLong(node.asText().strip())
                    : -1;
        }
        return node.canConvertToExactIntegral() && node.canConvertToLong() ? node.asLong() : -1;
    }

    /** Returns what is worth a warning. */
    private List<String> compare(Storage storage, Layout layout) {
        Set<String> known = Set.copyOf(layout.topics());
        Set<String> listed = new TreeSet<>(storage.topics());
        List<String> strangers =
                listed.stream().filter(topic -> !known.contains(topic)).toList();
        int common = listed.size() - strangers.size();
        if (listed.isEmpty() && !known.isEmpty()) {
            throw new LabException(
                    name + " lists no replica. It is from another cluster, or --topic-list matched no topic.");
        }
        if (common < strangers.size() && common < known.size() - common) {
            throw new LabException(name + " seems to be from another cluster: it has " + common + " of the state's "
                    + Phrases.count(known.size(), "topic", "topics") + ", and lists others, such as " + strangers.get(0)
                    + ".");
        }
        SortedMap<String, String> misplaced = new TreeMap<>();
        for (Disk disk : storage.disks()) {
            int broker = disk.id().broker();
            for (TopicPartition id : disk.replicas().keySet()) {
                if (known.contains(id.topic())
                        && layout.find(id.topic(), id.partition())
                                .filter(any -> any.replicas().contains(broker))
                                .isEmpty()) {
                    misplaced.putIfAbsent(id.toString(), id + " on broker " + broker);
                }
            }
        }
        long compared = known.stream().mapToLong(storage::partitionCount).sum();
        if (misplaced.size() > Math.max(1, MOST_DISAGREEING * compared)
                || (compared > 0 && misplaced.size() == compared)) {
            throw new LabException(
                    name + " seems to be from another cluster, or from before or after a reassignment. For "
                            + misplaced.size() + " of " + compared
                            + " partitions it lists a replica that the state does not have: "
                            + Phrases.some(misplaced.values()) + ". Save both files again, one right after the other.");
        }
        List<String> warnings = new ArrayList<>();
        String stay = ". They count as bytes that stay where they are.";
        Phrases.naming(name + " lists replicas that the state does not have: ", misplaced.values(), stay)
                .ifPresent(warnings::add);
        Phrases.naming(name + " lists topics that the state does not have: ", strangers, stay)
                .ifPresent(warnings::add);
        return warnings;
    }
}
