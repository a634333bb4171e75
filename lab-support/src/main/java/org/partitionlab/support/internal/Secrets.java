package org.partitionlab.support.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a secret by its key or its value. What a release defines as a password is one besides. */
public final class Secrets {
    private static final String HIDDEN = "[hidden]";
    private static final int SHORTEST_BY_ITSELF = 6;
    private static final int SHORTEST_OF_A_PASSWORD = 2;
    private static final Pattern PASSWORD = Pattern.compile("(?i)(password|secret|token)$");
    private static final Pattern KEY =
            Pattern.compile("(?i)password|jaas|secret|token|credential|licen[sc]e|user\\.info|api.?key|\\.key$");

    /** A login in an address, or a secret's line that has run into the line before it. */
    private static final Pattern VALUE = Pattern.compile("(?i)://[^/\\s,]*@|(password|secret|jaas|key)[\\w.]*\\h*=");

    private static final Pattern JAAS_WORDS = Pattern.compile("required|password|username|[\\w.]+LoginModule");

    private Secrets() {}

    public static boolean isSecret(String key, String value) {
        return KEY.matcher(key).find() || VALUE.matcher(value).find();
    }

    /** Kafka quotes a value that it refuses, whole or in part. */
    public static String hiddenIn(String words, Map<String, String> settings) {
        List<String> secrets = new ArrayList<>();
        settings.forEach((key, value) -> {
            if (isSecret(key, value) && (value.length() >= SHORTEST_BY_ITSELF || words.contains(key))) {
                secrets.add(value);
            }
            // Kafka trims a value, and a plug-in may quote one line or word of it.
            if (KEY.matcher(key).find()) {
                int shortest = PASSWORD.matcher(key).find() ? SHORTEST_OF_A_PASSWORD : SHORTEST_BY_ITSELF;
                Stream.of(value.split("[\\s\"'=;]+", -1))
                        .filter(word -> word.length() >= shortest)
                        .forEach(secrets::add);
            }
            // Of a login that it cannot parse, Kafka quotes the word at which it stopped.
            if (key.toLowerCase(Locale.ROOT).contains("jaas")) {
                secrets.addAll(List.of(value.split("[\\s\"'=;]+", -1)));
                secrets.addAll(List.of(value.split("[^\\w.$-]+", -1)));
            }
        });
        secrets.removeIf(
                secret -> secret.isEmpty() || JAAS_WORDS.matcher(secret).matches());
        secrets.sort(Comparator.comparingInt(String::length).reversed());
        String safe = words;
        for (String secret : secrets) {
            safe = safe.replaceAll("(?<!\\p{Alnum})" + Pattern.quote(secret) + "(?!\\p{Alnum})", HIDDEN);
        }
        return safe.replaceAll("://[^/\\s,]*@", "://" + HIDDEN + "@")
                .replaceAll("(?i)((?:password|secret|jaas|key)[\\w.]*\\h*=\\h*)\\S+", "$1" + HIDDEN);
    }
}
