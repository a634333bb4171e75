package org.partitionlab.planner.internal.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.LiveFacts;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** Reads the output of {@code kafka-topics.sh --describe}, from any release, with whatever was pasted around it. */
final class DescribeText {
    private static final int LONGEST_LINE = 4 << 20;
    private static final Pattern ROW_OR_HEADER = Pattern.compile("(?<![\\w\"])Partition(?:Count)?\\h*:\\h*\\d");
    private static final Pattern RECORD_START =
            Pattern.compile("(?<=\\h)(?=Topic\\h*:\\h*\\S+\\h+(?:TopicId|Partition|PartitionCount)\\h*:)");
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*[mK]");
    private static final Pattern REMARK = Pattern.compile("\\h*(#|//).*");
    private static final Pattern SETTING = Pattern.compile("(?:^|,)\\h*([a-z][\\w-]*(?:\\.[\\w-]+)+)=");

    private final String name;
    private final Completeness completeness;
    private final Map<String, Fields> headers = new HashMap<>();
    private final SortedMap<String, SortedMap<Integer, Partition>> rows = new TreeMap<>();
    private final Set<String> deleted = new TreeSet<>();
    private final Set<Integer> down = new TreeSet<>();
    private final Map<String, List<Integer>> observers = new HashMap<>();
    private @Nullable Fields open;
    private int fieldsOfEarlierRow;

    DescribeText(String name, Completeness completeness) {
        this.completeness = completeness;
        this.name = name;
    }

    static boolean isIn(String text) {
        return ROW_OR_HEADER.matcher(text).find() && text.contains("Topic");
    }

    ClusterState read(String text) {
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next();
            if (line.length() > LONGEST_LINE) {
                throw new LabException(name + ", line " + number + ": it is longer than the limit of " + LONGEST_LINE
                        + " characters.");
            }
            // A web page may have run several lines into one.
            for (String part : RECORD_START.split(COLOUR.matcher(line).replaceAll(""), -1)) {
                take(REMARK.matcher(line).matches() ? "" : part, name + ", line " + number);
            }
        }
        close();
        return state();
    }

    private void take(String line, String where) {
        Matcher label = Fields.LABEL.matcher(line);
        Fields current = open;
        if (!label.find()) {
            if (current != null && current.has("Replicas") && line.matches("\\h*,?\\d+(,\\d+)*,?\\h*")) {
                throw new LabException(where + ": \"" + line.strip()
                        + "\" looks like the end of the line before it. Paste again from a wider window.");
            }
            return;
        }
        boolean atStart = line.substring(0, label.start()).chars().noneMatch(Character::isLetterOrDigit);
        if (label.group(1).equals("Topic")
                && (atStart || ROW_OR_HEADER.matcher(line).find())) {
            close();
            open = new Fields(where, line.substring(label.start()));
        } else if (atStart && current != null) {
            current.add(line);
        } else if (line.contains("Isr:") && line.contains("Replicas:")) {
            throw new LabException(where + ": its start is cut off: it has no Topic.");
        }
    }

    private void close() {
        Fields line = open;
        open = null;
        if (line == null) {
            return;
        }
        String topic = line.topic();
        if (line.has("MarkedForDeletion") && line.text("MarkedForDeletion").startsWith("true")) {
            deleted.add(topic);
        }
        SortedMap<Integer, Partition> partitions = rows.computeIfAbsent(topic, unused -> new TreeMap<>());
        if (line.has("PartitionCount")) {
            if (headers.put(topic, line) != null) {
                throw line.fault(topic + " is described twice. Keep one description.");
            }
            return;
        }
        Partition partition = row(topic, line);
        if (partitions.put(partition.number(), partition) != null) {
            throw line.fault(partition.name() + " is listed twice.");
        }
        down.addAll(line.optionalIds("Offline"));
        if (!line.optionalIds("Observers").isEmpty()) {
            observers.put(partition.name(), line.optionalIds("Observers"));
        }
        // Kafka prints the same fields on each of a topic's rows, except those that a reassignment adds.
        int fields = line.size()
                - (int) Stream.of("Adding Replicas", "Removing Replicas")
                        .filter(line::has)
                        .count();
        if (partitions.size() > 1 && fields < fieldsOfEarlierRow) {
            throw line.fault("it is cut short: " + partition.name() + " lacks fields that the line before it has.");
        }
        fieldsOfEarlierRow = fields;
    }

    private static Partition row(String topic, Fields line) {
        int number = line.number("Partition");
        String name = topic + "-" + number;
        int leader = line.text("Leader").matches("(?i)none\\b.*") ? Partition.NO_LEADER : line.number("Leader");
        List<Integer> replicas = line.ids("Replicas");
        List<Integer> isr = line.ids("Isr");
        if (replicas.isEmpty()) {
            throw line.fault(name + " has no replicas.");
        }
        for (int broker : replicas) {
            if (broker < 0) {
                throw line.fault(name + " has the replica " + broker + ", which is no broker.");
            } else if (Collections.frequency(replicas, broker) > 1) {
                throw line.fault(name + " lists broker " + broker + " twice.");
            }
        }
        // An ISR can really hold a broker that is no replica. But one that ends in the start of a replica's id is cut.
        Integer last = isr.isEmpty() ? null : isr.get(isr.size() - 1);
        boolean cut = last != null
                && !replicas.contains(last)
                && replicas.stream().anyMatch(id -> !isr.contains(id) && ("" + id).startsWith("" + last));
        if (cut || (leader != Partition.NO_LEADER && !isr.contains(leader))) {
            throw line.fault(name + " is cut short or garbled: its leader, ISR and replicas do not agree.");
        }
        if (line.has("Adding Replicas")) {
            line.text("Removing Replicas");
        }
        List<Integer> adding = line.optionalIds("Adding Replicas");
        return new Partition(topic, number, leader, replicas, isr, adding, line.optionalIds("Removing Replicas"));
    }

    private ClusterState state() {
        List<String> unchecked = new ArrayList<>();
        List<Partition> partitions = new ArrayList<>();
        Map<String, Map<String, String>> settings = new HashMap<>();
        rows.forEach((topic, byNumber) -> {
            Fields header = headers.get(topic);
            long count = header == null ? byNumber.lastKey() + 1L : header.number("PartitionCount");
            if (header != null && !byNumber.isEmpty() && byNumber.lastKey() >= count) {
                throw header.fault(topic + " has " + count + " partitions, but there is a line for partition "
                        + byNumber.lastKey() + ".");
            }
            if (deleted.contains(topic)) {
                return;
            }
            completeness.check(topic, byNumber.keySet(), count);
            partitions.addAll(byNumber.values());
            if (header == null) {
                unchecked.add(topic);
            } else if (header.has("Configs")) {
                settings.put(topic, settingsIn(header.text("Configs")));
            }
        });
        if (rows.isEmpty()) {
            throw new LabException(name + " has no whole line of kafka-topics.sh --describe.");
        }
        List<String> warnings = new ArrayList<>();
        if (!deleted.isEmpty()) {
            // What is left out is named in full.
            warnings.add("Left out, because they are marked for deletion: " + String.join(", ", deleted) + ".");
        }
        String headless = "Completeness cannot be checked, because the line with PartitionCount is missing for: ";
        Phrases.naming(headless, unchecked, ".").ifPresent(warnings::add);
        ClusterState.aboutPlacementRules(rows.keySet(), settings, observers).ifPresent(warnings::add);
        List<Broker> brokers = partitions.stream()
                .flatMap(partition -> partition.replicas().stream())
                .distinct()
                .map(id -> new Broker(id, null, !down.contains(id)))
                .toList();
        Layout layout = new Layout(brokers, partitions);
        return new ClusterState(
                layout, ClusterState.Source.TOPICS, settings, LiveFacts.NONE, Storage.NONE, observers, warnings);
    }

    /** Values may hold commas, so a setting ends only where the next name begins. */
    private static Map<String, String> settingsIn(String configs) {
        Map<String, String> settings = new HashMap<>();
        List<MatchResult> keys = SETTING.matcher(configs).results().toList();
        for (int i = 0; i < keys.size(); i++) {
            String value = configs.substring(
                    keys.get(i).end(), i + 1 < keys.size() ? keys.get(i + 1).start() : configs.length());
            settings.put(keys.get(i).group(1), value.replaceFirst("\\h.*", ""));
        }
        return settings;
    }
}
