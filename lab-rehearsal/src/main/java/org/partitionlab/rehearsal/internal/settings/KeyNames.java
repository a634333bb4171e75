package org.partitionlab.rehearsal.internal.settings;

import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Finds settings' names in Kafka's messages, which say in no other way what they are about. */
public final class KeyNames {
    private KeyNames() {}

    /** Those of the keys that the words name. */
    public static List<String> in(String words, Collection<String> keys) {
        Set<String> named = Set.copyOf(List.of(words.split("\\.?[^\\w.-]+|\\.$", -1)));
        return keys.stream().filter(named::contains).distinct().sorted().toList();
    }
}
