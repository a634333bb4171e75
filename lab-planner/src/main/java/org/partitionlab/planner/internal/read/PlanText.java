package org.partitionlab.planner.internal.read;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.support.internal.UserText;

/**
 * Reassignment JSON as it was read, faults and all, so that lint can name every one.
 *
 * @param plan the entries that have no fault
 * @param faults what is wrong with the others, and with the document
 * @param remarks what had to be mended to read it; fatal where Kafka's own tool would refuse the file
 */
public record PlanText(Plan plan, List<Finding> faults, List<Finding> remarks) {

    private static final Set<String> FIELDS = Set.of("topic", "partition", "replicas", "log_dirs");

    /** A broker compares the text with the absolute paths of its directories, which never end in a separator. */
    private static final Pattern ABSOLUTE_PATH = Pattern.compile("(/|[A-Za-z]:\\\\|\\\\\\\\)(.*[^/\\\\])?");

    /** Of {@code --generate}'s output, it takes the proposal. */
    public static PlanText read(String text, String name) {
        return read(text, name, JsonBlocks.Wanted.PROPOSED);
    }

    /**
     * Reads a file that is meant for Kafka's own tool. Whatever keeps that tool from reading it is a fatal finding.
     *
     * @throws LabException if that tool could read it, but it is ambiguous
     */
    public static PlanText readAsKafkaWould(byte[] bytes, String name) {
        Optional<String> obstacle = KafkasReading.obstacle(bytes);
        PlanText text;
        try {
            text = read(UserText.of(bytes, name), name);
        } catch (LabException e) {
            if (obstacle.isEmpty()) {
                throw e;
            }
            Finding fault = Finding.error("", String.valueOf(e.getMessage()));
            return new PlanText(new Plan(List.of()), List.of(fault), List.of());
        }
        if (obstacle.isEmpty() || text.findings().stream().anyMatch(Finding::fatal)) {
            return text;
        }
        List<Finding> remarks = new ArrayList<>(text.remarks());
        remarks.add(Finding.error("", "Kafka's own tool would refuse this file. " + obstacle.get() + "."));
        return new PlanText(text.plan(), text.faults(), remarks);
    }

    static PlanText read(String text, String name, JsonBlocks.Wanted wanted) {
        JsonBlocks blocks = new JsonBlocks(text, name);
        JsonNode json = blocks.find(wanted);
        Entries entries = new Entries(wanted == JsonBlocks.Wanted.PROPOSED);
        if (json.has("version") && !json.get("version").asText().equals("1")) {
            entries.fault("", "The version is " + json.get("version") + ", and Kafka knows only 1.");
        }
        entries.quoted = json.path("version").isTextual();
        if (!json.get("partitions").isArray() || json.get("partitions").isEmpty()) {
            entries.fault("", "The list of partitions is empty, which Kafka refuses.");
        } else {
            json.get("partitions").forEach(entries::add);
        }
        List<Finding> remarks = new ArrayList<>(blocks.findings());
        if (entries.quoted) {
            remarks.add(JsonBlocks.refusedByKafka("It has numbers in quotes"));
        }
        if (entries.isPlan && !entries.otherFields.isEmpty()) {
            remarks.add(Finding.warning(
                    "",
                    "Left out, as Apache Kafka's tool leaves them out, are these fields of its entries: "
                            + Phrases.some(entries.otherFields)
                            + ". An entry has topic, partition, replicas and log_dirs."));
        }
        return new PlanText(new Plan(entries.moves, entries.logDirs), entries.faults, remarks);
    }

    public List<Finding> findings() {
        return Stream.concat(remarks.stream(), faults.stream()).toList();
    }

    private static final class Entries {
        final List<Move> moves = new ArrayList<>();
        final List<Finding> faults = new ArrayList<>();
        final Set<String> seen = new HashSet<>();
        int count;
        boolean quoted;
        final List<DiskWish> logDirs = new ArrayList<>();
        final Set<String> otherFields = new TreeSet<>();
        final boolean isPlan;

        Entries(boolean isPlan) {
            this.isPlan = isPlan;
        }

        void fault(String subject, String message) {
            faults.add(Finding.error(subject, message));
        }

        void add(JsonNode entry) {
            count++;
            String topic = entry.path("topic").isTextual() ? entry.get("topic").asText() : "";
            int partition = id(entry.path("partition"));
            if (!StateText.TOPIC_NAME.matcher(topic).matches() || partition < 0) {
                fault(
                        "",
                        "Entry " + count + " needs a topic's name and a partition's number, and has "
                                + shown(entry.path("topic")) + " and " + shown(entry.path("partition")) + "."
                                + UserText.adviceOn(topic));
                return;
            }
            int earlier = faults.size();
            String name = topic + "-" + partition;
            if (!seen.add(name)) {
                fault(name, "it is listed twice.");
            }
            List<Integer> replicas = replicas(name, entry.path("replicas"));
            JsonNode folders = entry.path("log_dirs");
            int listed = entry.path("replicas").size();
            if (!folders.isMissingNode() && (!folders.isArray() || folders.size() != listed)) {
                String has = Phrases.count(folders.size(), "entry", "entries");
                fault(name, "log_dirs has " + has + " for " + Phrases.count(listed, "replica", "replicas") + ".");
            }
            entry.fieldNames().forEachRemaining(otherFields::add);
            otherFields.removeAll(FIELDS);
            if (isPlan) {
                folders.forEach(folder -> checkLogDir(name, folder));
            }
            if (faults.size() == earlier) {
                Move move = new Move(topic, partition, replicas);
                moves.add(move);
                for (int place = 0; place < folders.size(); place++) {
                    String path = folders.get(place).asText();
                    if (!path.equals("any")) {
                        logDirs.add(new DiskWish(topic, partition, replicas.get(place), path));
                    }
                }
            }
        }

        private void checkLogDir(String name, JsonNode folder) {
            String advice = UserText.adviceOn(folder.asText());
            if (!advice.isEmpty()) {
                fault(name, "log_dirs has " + shown(folder) + "." + advice);
            } else if (folder.isTextual()
                    && !folder.asText().equals("any")
                    && !ABSOLUTE_PATH.matcher(folder.asText()).matches()) {
                fault(
                        name,
                        "log_dirs has " + shown(folder) + ", which Kafka refuses. Write \"any\" in"
                                + " lower case, or the absolute path of a log directory, with no / at its end.");
            }
        }

        private List<Integer> replicas(String name, JsonNode list) {
            if (!list.isArray() || list.isEmpty()) {
                fault(name, "it has no list of replicas, or an empty one.");
                return List.of();
            }
            Set<Integer> replicas = new LinkedHashSet<>();
            for (JsonNode replica : list) {
                int broker = id(replica);
                if (broker < 0) {
                    fault(name, shown(replica) + " is no broker's id.");
                } else if (!replicas.add(broker)) {
                    fault(name, "duplicate replica: broker " + broker + " is listed twice.");
                }
            }
            return List.copyOf(replicas);
        }

        /** Negative if it is no id. */
        private int id(JsonNode node) {
            if (node.isTextual() && node.asText().strip().matches("\\d{1,9}")) {
                quoted = true;
                return Integer.parseInt(node.asText().strip());
            }
            return node.isInt() ? node.asInt() : -1;
        }

        private static String shown(JsonNode node) {
            String text = node.isMissingNode() ? "none" : node.toString();
            return text.length() > 60 ? text.substring(0, 60) + "..." : text;
        }
    }
}
