package org.partitionlab.planner.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Whether {@code kafka-reassign-partitions.sh} can read a file. It takes the bytes as UTF-8, and mends nothing. */
final class KafkasReading {

    private static final ObjectMapper JSON = new ObjectMapper();

    private KafkasReading() {}

    /** Why it cannot, if it cannot. Faults of a replica list or a repeated partition are {@link PlanText}'s to find. */
    static Optional<String> obstacle(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        try {
            return shapeFault(JSON.readTree(text));
        } catch (JsonProcessingException e) {
            return Optional.of(whyNoJson(text, e));
        }
    }

    private static String whyNoJson(String text, JsonProcessingException problem) {
        if (text.indexOf('\0') >= 0) {
            return "It is saved as UTF-16. Save it as UTF-8";
        }
        if (text.startsWith("\uFEFF")) {
            return "It starts with a byte-order mark. Save it as UTF-8 without one";
        }
        if (text.contains(JsonBlocks.CURRENT) || text.contains(JsonBlocks.PROPOSED)) {
            return "It has a heading that Kafka's tool printed. Keep only the JSON of the plan";
        }
        int line = problem.getLocation() == null ? 1 : problem.getLocation().getLineNr();
        boolean invisible = text.lines()
                .skip(Math.max(0, line - 1))
                .limit(1)
                .anyMatch(Pattern.compile("[\\xA0\\x{202F}\\x{200B}\\x{FEFF}\\x{FFFD}]")
                        .asPredicate());
        return "Line " + line + (invisible ? " has a no-break space, or another invisible character" : " is not JSON");
    }

    private static Optional<String> shapeFault(JsonNode json) {
        JsonNode version = json.path("version");
        if (!json.path("partitions").isArray()
                || !(version.isMissingNode() || (version.isInt() && version.asInt() == 1))) {
            return Optional.of("It is not of the form {\"version\":1,\"partitions\":[...]}");
        }
        for (JsonNode entry : json.path("partitions")) {
            if (!entry.path("topic").isTextual()
                    || !entry.path("partition").isInt()
                    || !isListOf(entry.path("replicas"), JsonNode::isInt)) {
                return Optional.of("An entry lacks a topic, a partition or a list of replicas");
            }
            if (entry.has("log_dirs") && !isListOf(entry.path("log_dirs"), JsonNode::isTextual)) {
                return Optional.of("log_dirs of " + entry.path("topic").asText() + "-" + entry.path("partition")
                        + " is not a list of texts, such as [\"any\"]");
            }
        }
        return Optional.empty();
    }

    private static boolean isListOf(JsonNode list, Predicate<JsonNode> kind) {
        return list.isArray() && JsonBlocks.elementsOf(list).allMatch(kind);
    }
}
