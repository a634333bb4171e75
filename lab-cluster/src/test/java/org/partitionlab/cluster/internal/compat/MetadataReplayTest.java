package org.partitionlab.cluster.internal.compat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.apache.kafka.common.metadata.MetadataRecordType;
import org.junit.jupiter.api.Test;

class MetadataReplayTest {
    private static final String REPLAYED = """
            REGISTER_BROKER UNREGISTER_BROKER FENCE_BROKER UNFENCE_BROKER BROKER_REGISTRATION_CHANGE
            TOPIC REMOVE_TOPIC PARTITION PARTITION_CHANGE CONFIG CLIENT_QUOTA FEATURE_LEVEL
            ACCESS_CONTROL_ENTRY REMOVE_ACCESS_CONTROL_ENTRY USER_SCRAM_CREDENTIAL REMOVE_USER_SCRAM_CREDENTIAL
            DELEGATION_TOKEN REMOVE_DELEGATION_TOKEN
            """;

    /** No client can unregister the lab's one controller. */
    private static final String BOOKKEEPING = """
            PRODUCER_IDS NO_OP ZK_MIGRATION_STATE BEGIN_TRANSACTION END_TRANSACTION ABORT_TRANSACTION CLEAR_ELR
            REGISTER_CONTROLLER UNREGISTER_CONTROLLER
            """;

    @Test
    void aReleaseHasNoKindOfRecordThatNobodyHasLookedAt() {
        assertThat(Stream.of(MetadataRecordType.values())
                        .map(type -> type.name().replaceFirst("_RECORD$", "")))
                .isSubsetOf((REPLAYED + BOOKKEEPING).split("\\s+"));
    }
}
