package org.partitionlab.rehearsal.internal.upgrade;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.Reply;

/** Waits for the Admin client, whose own time limit ends every call. */
final class Replies {
    private Replies() {}

    /** Kafka's words, if it refuses. */
    static Optional<String> refusal(Future<?> call) throws InterruptedException {
        return Reply.of(call).problem().map(KafkaWords::of);
    }

    /** {@code what} completes "Could not ...". */
    static <T> T of(String what, Future<T> call) throws InterruptedException {
        return Reply.of(call).orThrow(cause -> new CannotGoOn("The lab could not " + what + ".", KafkaWords.of(cause)));
    }

    /** The operation that sets a key, or with no value deletes it. */
    static List<AlterConfigOp> change(String key, @Nullable String value) {
        return List.of(new AlterConfigOp(
                new ConfigEntry(key, value), value == null ? AlterConfigOp.OpType.DELETE : AlterConfigOp.OpType.SET));
    }
}
