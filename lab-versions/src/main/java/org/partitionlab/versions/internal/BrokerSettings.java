package org.partitionlab.versions.internal;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.course.internal.RunParameters;
import org.partitionlab.input.internal.UserText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.versions.internal.bridge.ReleaseApi;
import org.partitionlab.versions.internal.bridge.SettingKind;

/**
 * The user's own settings, from a file such as their {@code server.properties}.
 *
 * @param used those that every node gets
 * @param skipped the keys that tie the file to its own machine or cluster, name a plug-in or hold a secret
 */
public record BrokerSettings(SortedMap<String, String> used, List<String> skipped) {
    public static final BrokerSettings NONE = new BrokerSettings(new TreeMap<>(), List.of());

    private static final Pattern KEY = Pattern.compile("[A-Za-z][\\w.-]*");
    private static final Pattern OF_ITS_OWN_CLUSTER = Pattern.compile(
            "(node|broker)\\.id|process\\.roles|port|(advertised\\.|early\\.start\\.)?listeners|log\\.dirs?"
                    + "|metadata\\.log\\.dir|broker\\.rack"
                    + "|(listener|zookeeper|ssl|sasl|security|authorizer|remote\\.log|rsm|rlmm|kafka\\.metrics)\\..*"
                    + "|super\\.users|metric\\.reporters|cordoned\\.log\\.dirs"
                    + "|.*listener\\.names?|controller\\.quorum\\.(voters|bootstrap\\.servers|auto\\.join\\.enable)");

    private static final Pattern SECRET =
            Pattern.compile("(?i).*(password|jaas|secret|token|credential|licen[sc]e|user\\.info|\\.key$).*");
    private static final Pattern PLUG_IN =
            Pattern.compile("(?!(org\\.apache\\.)?kafka\\.)[a-z]\\w*(\\.\\w+)*\\.[A-Z][\\w$]*(,.*)?");

    /** Families of keys that Kafka reads or hands to a plug-in, and that no definition lists. */
    private static final Pattern BY_PREFIX = Pattern.compile(
            "(listener\\.name|rsm|rlmm|metrics\\.(jmx|context)|config\\.providers|kafka\\.(csv|metrics))\\..*"
                    + "|super\\.users|allow\\.everyone\\.if\\.no\\.acl\\.found");

    /** Secrets are among the skipped, so that no log or report can show one. */
    public static BrokerSettings of(Map<String, String> all) {
        SortedMap<String, String> used = new TreeMap<>();
        List<String> skipped = new ArrayList<>();
        new TreeMap<>(all).forEach((key, value) -> {
            if (OF_ITS_OWN_CLUSTER.matcher(key).matches()
                    || SECRET.matcher(key).matches()
                    || PLUG_IN.matcher(value).matches()
                    || key.startsWith("config.providers")
                    || value.contains("${")) {
                skipped.add(key);
            } else {
                used.put(key, value);
            }
        });
        return new BrokerSettings(used, skipped);
    }

    public static BrokerSettings read(Path file) {
        return of(allIn(file));
    }

    /** The keys, used or skipped, that this release has no definition of. */
    public List<String> unknownTo(ReleaseApi release) {
        Set<String> known = release.settings(SettingKind.BROKER).keySet();
        return Stream.concat(used.keySet().stream(), skipped.stream())
                .filter(key -> !known.contains(key) && !BY_PREFIX.matcher(key).matches())
                .sorted()
                .toList();
    }

    /** Every line of a properties file. */
    public static Map<String, String> allIn(Path file) {
        String text = UserText.read(file);
        Properties all = new Properties();
        try {
            all.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException e) {
            throw new LabException(file + " is not a properties file: " + e.getMessage(), e);
        }
        Map<String, String> settings = new TreeMap<>();
        for (String key : new TreeSet<>(all.stringPropertyNames())) {
            // Kafka would ignore such a line, and the run would pass without the setting that was meant.
            if (!KEY.matcher(key).matches()
                    || !(key.contains(".") || OF_ITS_OWN_CLUSTER.matcher(key).matches())) {
                // A stray line may be the rest of a secret.
                String which = all.stringPropertyNames().stream().anyMatch(SECRET.asMatchPredicate())
                        ? "the first word of line "
                                + (text.lines()
                                                .takeWhile(line -> !line.strip().startsWith(key))
                                                .count()
                                        + 1)
                        : "\"" + key + "\"";
                throw new LabException(file + ": " + which + " is not the name of a Kafka setting."
                        + " Write lines such as num.partitions=3, and start remarks with #.");
            }
            settings.put(key, all.getProperty(key).strip());
        }
        if (all.isEmpty()) {
            throw new LabException(file + " has no settings. Write lines such as num.partitions=3.");
        }
        return settings;
    }

    /** As {@link RunParameters#SETTINGS} takes them. */
    public String asParameter() throws IOException {
        Properties properties = new Properties();
        properties.putAll(used);
        StringWriter text = new StringWriter();
        properties.store(text, null);
        return text.toString();
    }
}
