package org.partitionlab.planner.internal.live;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.support.internal.JsonFormat;
import org.partitionlab.support.internal.LabException;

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
    private static final JsonFormat<Journal> JSON = new JsonFormat<>("a journal", FORMAT, Journal.class);

    Journal {
        requireNonNull(clusterId, "it names no cluster");
    }

    static Optional<Journal> read(Path file) throws IOException {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            return Optional.of(JSON.read(file));
        } catch (LabException e) {
            throw new LabException(e.getMessage() + " Nothing was changed.", e);
        }
    }

    void write(Path file) throws IOException {
        JSON.write(file, this);
    }
}
