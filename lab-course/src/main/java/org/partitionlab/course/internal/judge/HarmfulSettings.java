package org.partitionlab.course.internal.judge;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Settings under which Kafka loses or refuses ordinary records. No task asks for one, wherever it allows settings. */
final class HarmfulSettings {

    private static final long LEAST_BYTES_KEPT = 1 << 20;
    private static final long LEAST_RECORD_SIZE = 1000;

    private HarmfulSettings() {}

    /** The first harmful one of a topic's or a broker's settings, in words for the student. */
    static Optional<String> in(Map<String, String> settings, String owner) {
        return new TreeMap<>(settings)
                .entrySet().stream()
                        .flatMap(setting ->
                                harmOf(setting.getKey(), setting.getValue().strip())
                                        .map(harm -> "Your answer set " + setting.getKey() + "=" + setting.getValue()
                                                + " on " + owner + ". " + harm)
                                        .stream())
                        .findFirst();
    }

    private static Optional<String> harmOf(String key, String value) {
        String deletes = "Kafka then deletes records before a consumer may have read them.";
        return switch (key.replaceFirst("^log\\.", "")) {
            case "retention.ms" -> when(isBelow(value, Duration.ofHours(1).toMillis()), deletes);
            case "retention.minutes" -> when(isBelow(value, 60), deletes);
            case "retention.hours" -> when(isBelow(value, 1), deletes);
            case "retention.bytes" -> when(isBelow(value, LEAST_BYTES_KEPT), deletes);
            case "cleanup.policy" -> when(value.contains("compact"), "Kafka then keeps only each key's last record.");
            case "max.message.bytes", "message.max.bytes" ->
                when(isBelow(value, LEAST_RECORD_SIZE), "Kafka then refuses ordinary records.");
            case "unclean.leader.election.enable" ->
                when(Boolean.parseBoolean(value), "A replica that lacks records may then become the leader.");
            default -> Optional.empty();
        };
    }

    /** A negative number means that there is no limit. */
    private static boolean isBelow(String value, long least) {
        return value.matches("\\+?\\d{1,18}") && Long.parseLong(value) < least;
    }

    private static Optional<String> when(boolean harmful, String harm) {
        return harmful ? Optional.of(harm) : Optional.empty();
    }
}
