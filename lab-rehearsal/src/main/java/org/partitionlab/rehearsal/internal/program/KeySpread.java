package org.partitionlab.rehearsal.internal.program;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Finds the records that a program wrote to another partition than their key's first, where they have no order. */
final class KeySpread {

    private final Ids ids;
    private final Map<String, Integer> partitions = new HashMap<>();
    private final Set<String> strays = new TreeSet<>();
    private boolean watching = true;

    KeySpread(Ids ids) {
        this.ids = ids;
    }

    synchronized void saw(String id, int partition) {
        if (watching && partitions.computeIfAbsent(ids.keyOf(id), key -> partition) != partition) {
            strays.add(id);
        }
    }

    /** Once the topic has grown, keys move, whatever the program does. So only the time before the faults counts. */
    synchronized List<String> end() {
        watching = false;
        return List.copyOf(strays);
    }
}
