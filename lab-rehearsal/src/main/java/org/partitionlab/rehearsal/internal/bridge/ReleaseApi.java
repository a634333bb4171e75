package org.partitionlab.rehearsal.internal.bridge;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One Kafka release, behind its class loader. */
public interface ReleaseApi {
    /** The version that is really loaded. */
    String version();

    /** The version or the folder from which it was loaded, as a cluster takes it. */
    String source();

    Map<String, SettingDefinition> settings(SettingKind kind);

    /** Kafka's words, if the setting's own type and range forbid this value. None for a key that it does not know. */
    Optional<String> refusal(SettingKind kind, String key, String value);

    default boolean accepts(SettingKind kind, String key, String value) {
        return refusal(kind, key, value).isEmpty();
    }

    /** Kafka's words, if a node would not begin to start with this file. It runs the file's config providers. */
    Optional<String> refusalOfFile(Map<String, String> settings);

    boolean hasClass(String name);

    /** For a topic's key, the brokers' keys from which a topic inherits it. The first has the same unit. */
    Map<String, List<String>> inheritance();

    /** By the request's number, which stays when its name changes. */
    Map<Integer, RequestRange> requests();

    /** By the script's name: its commands and options, each with whether it is deprecated. */
    Map<String, Map<String, Boolean>> toolOptions();

    /** Starts this release's clients on two existing topics. {@code connection} has the address and any login. */
    ReleaseClients clients(
            Map<String, Object> connection, String plainTopic, String transactionalTopic, int transactionMs);
}
