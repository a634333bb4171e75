package org.partitionlab.rehearsal.internal.upgrade;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.jspecify.annotations.Nullable;

/** Waits for the Admin client, whose own time limit ends every call. */
final class Replies {
    private Replies() {}

    /** Kafka's words, if it refuses. */
    static Optional<String> refusal(Future<?> call) throws InterruptedException {
        try {
            call.get();
            return Optional.empty();
        } catch (ExecutionException e) {
            return Optional.of(KafkaWords.of(e));
        }
    }

    /** {@code what} completes "Could not ...". */
    static <T> T of(String what, Future<T> call) throws InterruptedException {
        try {
            return call.get();
        } catch (ExecutionException e) {
            throw new CannotGoOn("The lab could not " + what + ".", KafkaWords.of(e));
        }
    }

    /** The operation that sets a key, or with no value deletes it. */
    static List<AlterConfigOp> change(String key, @Nullable String value) {
        return List.of(new AlterConfigOp(
                new ConfigEntry(key, value), value == null ? AlterConfigOp.OpType.DELETE : AlterConfigOp.OpType.SET));
    }
}
