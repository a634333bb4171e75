package org.partitionlab.rehearsal.internal.settings;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.partitionlab.support.internal.Secrets;

/**
 * The user's settings, parted into those that a lab's node can have and the rest. Each key is in exactly one part.
 * Only a key that Kafka defines is ever used, so a plug-in's secret is safe whatever its name.
 *
 * @param used those that every node gets
 * @param leftOut the other keys, by reason
 */
public record BrokerSettings(Map<String, String> used, Map<Reason, List<String>> leftOut) {
    private static final Pattern OF_ITS_OWN_CLUSTER =
            Pattern.compile("(node|broker)\\.id|process\\.roles|(advertised\\.|early\\.start\\.)?listeners|log\\.dirs?"
                    + "|metadata\\.log\\.dir|broker\\.rack|config\\.providers.*"
                    + "|(listener|zookeeper|ssl|sasl|security|authorizer|remote\\.log|kafka\\.metrics)\\..*"
                    + "|metric\\.reporters|cordoned\\.log\\.dirs"
                    + "|.*listener\\.names?|controller\\.quorum\\.(voters|bootstrap\\.servers|auto\\.join\\.enable)");

    /** What a config provider, a shell or a template would fill in. */
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$[{(]|(?<![\\w$])\\$[A-Za-z_]|\\{\\{");

    public enum Reason {
        UNKNOWN("Kafka has no such setting"),
        VALUE_NOT_KNOWN("The value is withheld, or comes from a config provider or a variable"),
        SECRET("They may hold a secret"),
        PLUG_IN("They name a plug-in, which the lab does not load"),
        OWN_CLUSTER("They belong to your own cluster (ids, listeners, folders, security, metrics, tiered storage)");

        private final String words;

        Reason(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    public static BrokerSettings of(Map<String, String> all, KnownKeys known) {
        Map<String, String> used = new TreeMap<>();
        Map<Reason, List<String>> leftOut = new EnumMap<>(Reason.class);
        new TreeMap<>(all)
                .forEach((key, value) -> reasonAgainst(key, value, known)
                        .ifPresentOrElse(
                                reason -> leftOut.computeIfAbsent(reason, unused -> new ArrayList<>())
                                        .add(key),
                                () -> used.put(key, value)));
        return new BrokerSettings(used, leftOut);
    }

    static boolean isPlaceholder(String value) {
        return PLACEHOLDER.matcher(value).find();
    }

    private static Optional<Reason> reasonAgainst(String key, String value, KnownKeys known) {
        if (!known.reads(key)) {
            return Optional.of(Reason.UNKNOWN);
        }
        if (isPlaceholder(value)) {
            return Optional.of(Reason.VALUE_NOT_KNOWN);
        }
        if (known.isPassword(key) || Secrets.isSecret(key, value)) {
            return Optional.of(Reason.SECRET);
        }
        if (known.namesPlugIn(key, value)) {
            return Optional.of(Reason.PLUG_IN);
        }
        return !known.defines(key) || OF_ITS_OWN_CLUSTER.matcher(key).matches()
                ? Optional.of(Reason.OWN_CLUSTER)
                : Optional.empty();
    }
}
