package org.partitionlab.planner.internal.read;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.UserText;

/** Reads the output of {@code kcat -L}, as text or, with {@code -J}, as JSON. It lists the running brokers too. */
final class KcatText {

    private static final Pattern TOPIC =
            Pattern.compile("topic\\h+[\"“]([^\"”\\n]*+)[\"”]\\h+with\\h+(\\d{1,9})\\h+partitions?:");

    // A line may have any prefix, such as a container's name or a time.
    private static final Pattern COUNT = Pattern.compile("(?<![\\w.-])(\\d{1,9})\\h+(broker|topic)s?:(?!\\h*\\w)");
    private static final Pattern BROKER = Pattern.compile("(?<!\\w)broker\\h+(\\d{1,9})\\h+at\\h+\\S");
    private static final Pattern ROW_START =
            Pattern.compile("^\\W*+partition\\h+\\d|(?<!\\w)partition\\h+\\d{1,9},\\h*leader");
    private static final String IDS = "((?:\\d{1,9}+(?:,\\h*+\\d{1,9}+)*+)?+)";
    private static final Pattern ROW = Pattern.compile(
            "partition\\h+(\\d{1,9}),\\h*leader\\h+(-?\\d{1,9}),\\h*replicas:\\h*" + IDS + ",\\h*isrs:\\h*" + IDS);
    private static final Pattern JSON = Pattern.compile("\\{\\s*\"originating_broker\"");

    private static final Pattern ONE_TOPIC =
            Pattern.compile("Metadata for [\\w.-]++ \\(from broker|\"query\"\\s*:\\s*\\{\\s*\"topic\"\\s*:\\s*\"[^*]");

    private final String name;
    private final List<Broker> brokers = new ArrayList<>();
    private final Map<String, Integer> announced = new HashMap<>();
    private final SortedMap<String, Integer> sizes = new TreeMap<>();
    private final Map<String, SortedMap<Integer, Partition>> rows = new HashMap<>();

    KcatText(String name) {
        this.name = name;
    }

    static boolean isIn(String text) {
        return TOPIC.matcher(text).find() || JSON.matcher(text).find();
    }

    ClusterState read(String text, Completeness completeness) {
        Matcher json = JSON.matcher(text);
        if (json.find()) {
            readJson(text.substring(json.start()));
        } else {
            readLines(text);
        }
        if (announced.getOrDefault("topic", 0) > sizes.size() || announced.getOrDefault("broker", 0) > brokers.size()) {
            completeness.lacks("topics or brokers that it counts");
        }
        sizes.forEach((topic, count) -> completeness.check(topic, rowsOf(topic).keySet(), count));
        List<Partition> partitions =
                rows.values().stream().flatMap(topic -> topic.values().stream()).toList();
        // Without its head, the text does not say which brokers run.
        boolean withBrokers = announced.containsKey("broker");
        List<String> warnings = sizes.entrySet().stream()
                .filter(topic -> topic.getValue() == 0)
                .map(topic -> "Left out, because kcat lists no partition of it: " + topic.getKey() + ".")
                .collect(Collectors.toCollection(ArrayList::new));
        if (ONE_TOPIC.matcher(text).find()) {
            warnings.add("kcat was asked for one topic, so all figures are that topic's, and not the cluster's.");
        }
        if (!withBrokers && !brokers.isEmpty()) {
            warnings.add("Left out is kcat's list of brokers, because the line that counts them is missing.");
        }
        ClusterState state = ClusterState.of(partitions, warnings);
        return withBrokers
                ? state.withLayout(new Layout(brokers, partitions))
                        .withSource(ClusterState.Source.BROKERS_AND_TOPICS, warnings)
                : state;
    }

    private void readLines(String text) {
        String topic = "";
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next();
            String where = name + ", line " + number;
            Matcher count = COUNT.matcher(line);
            Matcher broker = BROKER.matcher(line);
            Matcher header = TOPIC.matcher(line);
            Matcher row = ROW.matcher(line);
            // The head ends where the topics begin. Later lines that look like it are remarks or log lines.
            if (topic.isEmpty() && count.find()) {
                announced.put(count.group(2), Integer.valueOf(count.group(1)));
            } else if (!announced.containsKey("topic") && topic.isEmpty() && broker.find()) {
                brokers.add(new Broker(Integer.parseInt(broker.group(1)), null, true));
            } else if (header.find()) {
                topic = header.group(1);
                addTopic(where, topic, Integer.parseInt(header.group(2)));
            } else if (row.find() && !topic.isEmpty()) {
                int partition = Integer.parseInt(row.group(1));
                int leader = Integer.parseInt(row.group(2));
                addRow(where, topic, partition, leader, Fields.idsIn(row.group(3)), Fields.idsIn(row.group(4)));
            } else if (ROW_START.matcher(line).find()) {
                throw new LabException(
                        where + ": it is cut short, or the line with its topic is missing." + UserText.adviceOn(line));
            }
        }
    }

    private void readJson(String text) {
        JsonNode json;
        try {
            json = JsonBlocks.STRICT.readTree(text);
        } catch (JsonProcessingException e) {
            throw new LabException(name + ": kcat's JSON is cut short or damaged.", e);
        }
        ids(json.path("brokers")).forEach(id -> brokers.add(new Broker(id, null, true)));
        announced.put("broker", brokers.size());
        for (JsonNode topic : json.path("topics")) {
            String topicName = topic.path("topic").asText();
            addTopic(name, topicName, topic.path("partitions").size());
            for (JsonNode row : topic.path("partitions")) {
                int partition = row.path("partition").asInt(-1);
                int leader = row.path("leader").asInt(-1);
                addRow(name, topicName, partition, leader, ids(row.path("replicas")), ids(row.path("isrs")));
            }
        }
    }

    private void addTopic(String where, String topic, int count) {
        if (!StateText.TOPIC_NAME.matcher(topic).matches() || sizes.put(topic, count) != null) {
            throw new LabException(where + ": \"" + topic + "\" is not a topic's name, or is described twice."
                    + UserText.adviceOn(topic));
        }
    }

    private void addRow(String where, String topic, int number, int leader, List<Integer> replicas, List<Integer> isr) {
        if (replicas.isEmpty()
                || Set.copyOf(replicas).size() < replicas.size()
                || Collections.min(replicas) < 0
                || number < 0
                || number >= sizes.getOrDefault(topic, 0)
                || (leader >= 0 && !isr.contains(leader))) {
            throw new LabException(where + ": " + topic + "-" + number + " is cut short or garbled.");
        }
        Partition partition = new Partition(
                topic, number, Math.max(leader, Partition.NO_LEADER), replicas, isr, List.of(), List.of());
        if (rowsOf(topic).put(number, partition) != null) {
            throw new LabException(where + ": " + partition.name() + " is listed twice.");
        }
    }

    private SortedMap<Integer, Partition> rowsOf(String topic) {
        return rows.computeIfAbsent(topic, unused -> new TreeMap<>());
    }

    private static List<Integer> ids(JsonNode list) {
        return JsonBlocks.elementsOf(list)
                .map(broker -> broker.path("id").asInt(-1))
                .toList();
    }
}
