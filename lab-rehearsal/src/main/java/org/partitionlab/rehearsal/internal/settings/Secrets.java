package org.partitionlab.rehearsal.internal.settings;

import java.util.Map;
import java.util.regex.Pattern;

/** Tells a secret by its key or its value. What a release defines as a password is one besides. */
final class Secrets {
    private static final String HIDDEN = "[hidden]";
    private static final int SHORTEST_BY_ITSELF = 6;
    private static final Pattern KEY =
            Pattern.compile("(?i)password|jaas|secret|token|credential|licen[sc]e|user\\.info|api.?key|\\.key$");

    /** A login in an address, or a secret's line that has run into the line before it. */
    private static final Pattern VALUE = Pattern.compile("(?i)://[^/\\s,]*@|(password|secret|jaas|key)[\\w.]*\\h*=");

    private Secrets() {}

    static boolean isSecret(String key, String value) {
        return KEY.matcher(key).find() || VALUE.matcher(value).find();
    }

    /** Kafka quotes a value that it refuses, whole or in part. */
    static String hiddenIn(String words, Map<String, String> settings) {
        String safe = words;
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            String value = setting.getValue();
            if (isSecret(setting.getKey(), value)
                    && !value.isEmpty()
                    && (value.length() >= SHORTEST_BY_ITSELF || words.contains(setting.getKey()))) {
                safe = safe.replaceAll("(?<!\\p{Alnum})" + Pattern.quote(value) + "(?!\\p{Alnum})", HIDDEN);
            }
        }
        return safe.replaceAll("://[^/\\s,]*@", "://" + HIDDEN + "@")
                .replaceAll("(?i)((?:password|secret|jaas|key)[\\w.]*\\h*=\\h*)\\S+", "$1" + HIDDEN);
    }
}
