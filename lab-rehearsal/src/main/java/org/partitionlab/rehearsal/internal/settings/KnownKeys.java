package org.partitionlab.rehearsal.internal.settings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.SettingDefinition;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;

/** What some releases, taken together, know of a broker's keys and of the classes that values name. */
public final class KnownKeys {
    private static final Pattern CLASS = Pattern.compile("(?<![\\w.$])(?:[a-z]\\w*+\\.)++[A-Z][\\w$]*+");
    private static final Pattern OF_KAFKA = Pattern.compile("(org\\.apache\\.)?kafka\\..*");
    private static final Pattern TAKES_CLASSES = Pattern.compile(".*\\.(class|classes|class\\.name|reporters)");
    private static final String OF_LISTENER = "listener.name.";

    /** Keys that Kafka reads or hands to a plug-in, and that no definition of a broker's settings lists. */
    private static final Pattern UNLISTED = Pattern.compile(
            "(listener\\.name|rsm|rlmm|remote\\.log\\.metadata|metrics\\.(jmx|context)|kafka\\.(csv|metrics))\\..*"
                    + "|config\\.providers.*|super\\.users|allow\\.everyone\\.if\\.no\\.acl\\.found"
                    + "|(leader|follower)\\.replication\\.throttled\\.rate"
                    + "|replica\\.alter\\.log\\.dirs\\.io\\.max\\.bytes\\.per\\.second");

    private final List<ReleaseApi> releases;
    private final Map<String, SettingDefinition> definitions = new HashMap<>();

    public KnownKeys(ReleaseApi... releases) {
        this.releases = List.of(releases);
        this.releases.forEach(release -> definitions.putAll(release.settings(SettingKind.BROKER)));
    }

    /** Whether Kafka does anything with this key. */
    public boolean reads(String key) {
        return defines(key) || UNLISTED.matcher(key).matches();
    }

    boolean defines(String key) {
        return definitions.containsKey(key);
    }

    /** The key itself, or for one listener's key the key that it overrides. */
    Optional<String> definedAs(String key) {
        if (!key.startsWith(OF_LISTENER)) {
            return Optional.of(key).filter(this::defines);
        }
        // The listener's name comes first, and then perhaps a SASL mechanism's.
        return Stream.iterate(key.substring(OF_LISTENER.length()), KnownKeys::afterDot)
                .skip(1)
                .limit(2)
                .filter(this::defines)
                .findFirst();
    }

    private static String afterDot(String key) {
        return key.substring(key.indexOf('.') + 1);
    }

    boolean isPassword(String key) {
        return definedAs(key)
                .map(definitions::get)
                .filter(definition -> definition.type().equals("PASSWORD"))
                .isPresent();
    }

    /** The classes of Kafka's own that the value names, and that one of the releases has. */
    List<String> kafkasClassesIn(String value) {
        return CLASS.matcher(value)
                .results()
                .map(MatchResult::group)
                .filter(this::isKafkas)
                .distinct()
                .toList();
    }

    boolean namesPlugIn(String key, String value) {
        boolean takesClasses = TAKES_CLASSES.matcher(key).matches();
        return Stream.of(value.split(",", -1))
                .map(String::strip)
                .filter(name ->
                        takesClasses ? !name.isEmpty() : CLASS.matcher(name).matches())
                .anyMatch(name -> !isKafkas(name));
    }

    private boolean isKafkas(String name) {
        return OF_KAFKA.matcher(name).matches() && releases.stream().anyMatch(release -> release.hasClass(name));
    }
}
