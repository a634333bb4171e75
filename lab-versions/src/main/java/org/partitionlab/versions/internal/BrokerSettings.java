package org.partitionlab.versions.internal;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.partitionlab.course.internal.RunParameters;
import org.partitionlab.input.internal.UserText;
import org.partitionlab.support.internal.LabException;

/**
 * The user's own settings, from a file such as their {@code server.properties}.
 *
 * @param used those that every node gets
 * @param skipped the keys that tie the file to its own machine or cluster
 */
public record BrokerSettings(SortedMap<String, String> used, List<String> skipped) {
    public static final BrokerSettings NONE = new BrokerSettings(new TreeMap<>(), List.of());

    private static final Pattern KEY = Pattern.compile("[A-Za-z][\\w.-]*");
    private static final Pattern OF_ITS_OWN_CLUSTER = Pattern.compile(
            "(node|broker)\\.id|process\\.roles|port|(advertised\\.|early\\.start\\.)?listeners|log\\.dirs?"
                    + "|metadata\\.log\\.dir|broker\\.rack"
                    + "|(listener|zookeeper|ssl|sasl|security|authorizer|remote\\.log|rsm|rlmm|kafka\\.metrics)\\..*"
                    + "|super\\.users|metric\\.reporters"
                    + "|.*listener\\.names?|controller\\.quorum\\.(voters|bootstrap\\.servers|auto\\.join\\.enable)");

    public static BrokerSettings read(Path file) {
        String text = UserText.read(file);
        Properties all = new Properties();
        try {
            all.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException e) {
            throw new LabException(file + " is not a properties file: " + e.getMessage(), e);
        }
        SortedMap<String, String> used = new TreeMap<>();
        List<String> skipped = new ArrayList<>();
        for (String key : new TreeSet<>(all.stringPropertyNames())) {
            // Kafka would ignore such a line, and the run would pass without the setting that was meant.
            if (!KEY.matcher(key).matches()
                    || !(key.contains(".") || OF_ITS_OWN_CLUSTER.matcher(key).matches())) {
                throw new LabException(file + ": \"" + key
                        + "\" is not the name of a Kafka setting. Write lines such as num.partitions=3, and"
                        + " start remarks with #.");
            }
            if (OF_ITS_OWN_CLUSTER.matcher(key).matches()) {
                skipped.add(key);
            } else {
                used.put(key, all.getProperty(key).strip());
            }
        }
        if (all.isEmpty()) {
            throw new LabException(file + " has no settings. Write lines such as num.partitions=3.");
        }
        return new BrokerSettings(used, skipped);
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
