package org.partitionlab.rehearsal.internal.settings;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.partitionlab.support.internal.LabException;

/** Reads a {@code server.properties}. */
final class PropertiesText {
    /** Kafka's keys have a dot, but for two. */
    static final Pattern KEY = Pattern.compile("[A-Za-z][\\w-]*\\.[\\w.-]*|listeners|port");

    static final String REPEATED = "Earlier values of keys that are set again; the last one counts";

    private PropertiesText() {}

    static GivenSettings read(String text, String name) {
        Counting all = new Counting();
        try {
            all.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException e) {
            throw new LabException(name + " is not a properties file: " + e.getMessage(), e);
        }
        Map<String, String> settings = new TreeMap<>();
        for (String key : new TreeSet<>(all.stringPropertyNames())) {
            // Kafka would ignore such a line, and the run would pass without the setting that was meant.
            if (!KEY.matcher(key).matches()
                    || (all.getProperty(key).isEmpty()
                            && text.lines().map(String::strip).anyMatch(key::equals))) {
                // A stray line may be the rest of a secret, so it is not quoted.
                long line = 1
                        + text.lines()
                                .takeWhile(each -> !each.strip().matches(Pattern.quote(key) + "([\\h=:].*)?"))
                                .count();
                throw new LabException(name + ", line " + line + " does not set a Kafka setting."
                        + " Write lines such as num.partitions=3, and start remarks with #.");
            }
            settings.put(key, all.getProperty(key).strip());
        }
        if (all.isEmpty()) {
            throw new LabException(name + " has no settings. Write lines such as num.partitions=3.");
        }
        return GivenSettings.of(settings, List.of(new GivenSettings.Unread(REPEATED, List.copyOf(all.repeated))));
    }

    private static final class Counting extends Properties {
        private static final long serialVersionUID = 1L;

        private final transient Set<String> repeated = new TreeSet<>();

        @Override
        public synchronized Object put(Object key, Object value) {
            if (!value.equals(getOrDefault(key, value))) {
                repeated.add(key.toString());
            }
            return super.put(key, value);
        }
    }
}
