package org.partitionlab.planner.internal.live;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.partitionlab.layout.internal.LabException;
import org.partitionlab.planner.internal.Move;
import org.partitionlab.planner.internal.PlanFiles;

/**
 * All that an apply must remember, written once before it changes anything. How far it has got is read from the
 * cluster, so a kill at any moment leaves nothing to mend.
 *
 * @param format the version of this file format
 * @param clusterId the cluster that it belongs to
 * @param plan the plan as it was given
 * @param rollback the partitions that it changes, as they were
 * @param elections the moves that need a preferred election afterwards
 * @param topicThrottles by topic, the throttle settings that it had
 * @param brokerThrottles by broker, the throttle settings that it had
 */
record Journal(
        int format,
        String clusterId,
        List<Move> plan,
        List<Move> rollback,
        List<Move> elections,
        Map<String, Map<String, String>> topicThrottles,
        Map<Integer, Map<String, String>> brokerThrottles) {

    static final int FORMAT = 1;
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);

    static Optional<Journal> read(Path file) throws IOException {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            JsonNode tree = JSON.readTree(file.toFile());
            if (tree.path("format").asInt() != FORMAT) {
                throw new LabException(file + " is not a journal of format " + FORMAT
                        + ", which is what this release reads. Nothing was changed.");
            }
            return Optional.of(JSON.treeToValue(tree, Journal.class));
        } catch (JacksonException e) {
            throw new LabException(file + " is not a journal: " + e.getOriginalMessage() + " Nothing was changed.", e);
        }
    }

    void write(Path file) throws IOException {
        PlanFiles.writeWhole(file, JSON.writerWithDefaultPrettyPrinter().writeValueAsString(this) + "\n");
    }
}
