package org.partitionlab.rehearsal.internal.upgrade;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.SettingDefinition;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;

/**
 * Makes advice from an event, the keys at fault, and the newer release's own definitions.
 *
 * @param release the newer one
 * @param toolOptions those with which Kafka's tools reach the user's cluster
 */
record Advisor(ReleaseApi release, String toolOptions) {
    /** What to do beforehand. {@code command} does it, and is empty if none does. */
    record Advice(String text, String command) {
        private Advice(String text) {
            this(text, "");
        }
    }

    Advice on(Event event, Subject subject) {
        if (event instanceof Event.SettingsRefused refused) {
            return fix(refused.part(), subject.keys());
        } else if (event instanceof Event.NoStart failed) {
            return fix(failed.blame() == Suspects.Blame.SETTINGS ? failed.node().part() : Part.TOPICS, subject.keys());
        } else if (event instanceof Event.TopicKeyRefused
                || (event instanceof Event.TopicsFail fail && !fail.beforeUpgrade())) {
            return fix(Part.TOPICS, subject.keys());
        } else if (event instanceof Event.SettingChanged change && change.weaker()) {
            return pin(subject.name(), change.was());
        }
        return new Advice(
                switch (Wording.of(event).kind()) {
                    case NEEDS_ZOOKEEPER ->
                        "Migrate to KRaft on 3.9 first, and finalise the migration. Then rehearse again, with the"
                                + " settings that the nodes have after it, process.roles among them.";
                    case CLASS_GONE, CLASS_GONE_FOR_PLUG_IN ->
                        "Name a class that " + release.version() + " has. Kafka's upgrade notes say which.";
                    case RECORDS_LOST, RECORDS_DOUBLED, ABORTED_RECORDS_READ ->
                        "Rehearse without your settings, to see whether they are the cause, and keep kafka.log.";
                    case CLIENT_ERROR -> "Make sure that your applications handle this error.";
                    case SETTING_CHANGED -> "Make sure that the new value suits you.";
                    case SETTING_OVERRIDDEN ->
                        "See whether your own cluster has that too."
                                + " --bootstrap-server rehearses with its features and dynamic settings.";
                    case BROKER_NOT_ALTERABLE -> "Change any script that does so.";
                    case TOPIC_UNUSABLE_BEFORE -> "The later stages do not try that.";
                    case FINALISE_REFUSED, FEATURE_REFUSED ->
                        "Leave that feature as it is, or meet the condition that Kafka names.";
                    case DOWNGRADE_REFUSED -> "Run on " + release.version() + " for a while before you raise it.";
                    case NO_WAY_BACK -> "Roll back, if you have to, before the point of no return.";
                    default -> "Find the cause in kafka.log.";
                });
    }

    private Advice fix(Part part, List<String> keys) {
        if (keys.isEmpty()) {
            return new Advice(
                    part == Part.TOPICS
                            ? "Kafka names no setting. Look at these topics' own settings, and read kafka.log."
                            : "Kafka names no setting. Fix what its words describe.");
        }
        String changes = changes(part == Part.TOPICS ? SettingKind.TOPIC : SettingKind.BROKER, keys);
        return switch (part) {
            case TOPICS -> removing("On each of these topics, " + changes, "--topic TOPIC", keys);
            case ALL_BROKERS -> removing("In the dynamic settings, " + changes, "--broker-defaults", keys);
            case ONE_BROKER -> removing("In the dynamic settings, " + changes, "--broker ID", keys);
            default -> new Advice("In the settings file, " + changes + ".");
        };
    }

    private Advice removing(String text, String entity, List<String> keys) {
        return new Advice(text + ". To remove:", alter(entity) + " --delete-config " + String.join(",", keys));
    }

    private Advice pin(String brokerKey, String value) {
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
