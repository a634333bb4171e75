package org.partitionlab.rehearsal.internal.upgrade;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.SettingDefinition;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;

/**
 * Makes advice from the keys at fault and the newer release's own definitions.
 *
 * @param release the newer one
 * @param toolOptions those with which Kafka's tools reach the user's cluster
 */
record Advisor(ReleaseApi release, String toolOptions) {
    Advice mend(Part part, List<String> keys) {
        if (part == Part.BROKERS || part == Part.CONTROLLER || keys.isEmpty()) {
            return mendFile(keys);
        }
        return new Advice(
                "In the dynamic settings, " + changes(SettingKind.BROKER, keys) + ". To remove:",
                alter(part == Part.ALL_BROKERS ? "--broker-defaults" : "--broker ID") + " --delete-config "
                        + String.join(",", keys));
    }

    Advice mendFile(List<String> keys) {
        return Advice.of(
                keys.isEmpty()
                        ? "Kafka names no setting. Mend what its words describe."
                        : "In the settings file, " + changes(SettingKind.BROKER, keys) + ".");
    }

    Advice mendTopics(Subject subject) {
        if (subject.keys().isEmpty()) {
            return Advice.of("Kafka names no setting. Look at these topics' own settings, and read kafka.log.");
        }
        return new Advice(
                "On each of these topics, " + changes(SettingKind.TOPIC, subject.keys()) + ". To remove:",
                alter("--topic TOPIC") + " --delete-config " + String.join(",", subject.keys()));
    }

    Advice pin(String brokerKey, String value) {
        return new Advice(
                "Set it for the whole cluster, or on each topic, and rehearse again:",
                alter("--broker-defaults") + " --add-config "
                        + (value.contains(",") ? "'" + brokerKey + "=[" + value + "]'" : brokerKey + "=" + value));
    }

    private String alter(String entity) {
        return "kafka-configs.sh " + toolOptions + " --alter " + entity;
    }

    private String changes(SettingKind kind, List<String> keys) {
        Map<String, SettingDefinition> known = release.settings(kind);
        return keys.stream()
                .map(key -> {
                    SettingDefinition definition = known.get(key);
                    String range = definition == null ? "" : definition.range();
                    String accepted = "give " + key + " a value that " + release.version() + " accepts"
                            + (range.startsWith("[") ? ", in " + range : "");
                    // Without these a node would start on other disks or ports.
                    return key.matches("(metadata\\.)?log\\.dirs?|.*listeners")
                            ? accepted
                            : accepted + ", or remove it";
                })
                .collect(joining("; "));
    }
}
