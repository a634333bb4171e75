package org.partitionlab.cluster.internal.compat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.kafka.common.Uuid;
import org.partitionlab.support.internal.AtomicFile;

/** The file {@code quorum-state}, in which a node keeps the leader and its own vote of the latest election. */
public final class QuorumStateFile {
    private static final int NOBODY = -1;

    private QuorumStateFile() {}

    /**
     * Removes the vote that a stopped controller gave itself in an election which another one won.
     *
     * <p>Kafka 4 keeps that vote, and so starts the controller as a candidate of an election that is over. Its vote
     * request is then invalid, and it halts if the reply comes from a controller that knows no leader either, such as
     * a second loser. The lab starts its controllers in the same moment, so they often stand against each other.
     *
     * <p>Kafka 3.9 drops the vote itself. That is safe: the winner's majority did not include it.
     */
    public static void forgetLostElection(Map<String, String> settings) throws IOException {
        if (!"controller".equals(settings.get("process.roles"))) {
            return;
        }
        Path file = MetadataLog.folderOf(settings).resolve("quorum-state");
        if (Files.isRegularFile(file) && read(file) instanceof ObjectNode state) {
            int voted = state.path("votedId").asInt(NOBODY);
            int leader = state.path("leaderId").asInt(NOBODY);
            if (String.valueOf(voted).equals(settings.get("node.id")) && leader != NOBODY && leader != voted) {
                state.put("votedId", NOBODY);
                if (state.has("votedDirectoryId")) {
                    state.put("votedDirectoryId", Uuid.ZERO_UUID.toString());
                }
                AtomicFile.write(file, state.toString());
            }
        }
    }

    private static JsonNode read(Path file) throws IOException {
        ObjectMapper json = new ObjectMapper();
        try {
            return json.readTree(file.toFile());
        } catch (JsonProcessingException damaged) {
            // Kafka refuses it, in its own words.
            return json.missingNode();
        }
    }
}
