package org.partitionlab.versions.internal.upgrade;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.partitionlab.support.internal.Phrases;

/** What a rehearsal has seen so far. */
final class Notebook {
    private final Consumer<String> progress;
    private final Map<List<Object>, Finding> findings = new LinkedHashMap<>();
    private final List<String> stages = new ArrayList<>();
    /** The lab itself changes the first, for its last stage. */
    private final Set<String> setAside = new HashSet<>(Set.of(MixedNode.PATIENCE));

    private final Set<String> leftOut = new LinkedHashSet<>();

    Notebook(Consumer<String> progress) {
        this.progress = progress;
    }

    void begin(String stage) {
        stages.add(stage);
        progress.accept("[" + stages.size() + "] " + stage);
    }

    String stage() {
        return stages.get(stages.size() - 1);
    }

    /** The same thing is noted once, in the stage where it is first seen. */
    void add(
            Finding.Severity severity,
            String what,
            String said,
            List<String> topics,
            List<String> keys,
            String advice) {
        Finding finding = new Finding(severity, stage(), what, said, topics, keys, advice);
        if (findings.putIfAbsent(List.of(what, topics, keys), finding) == null && severity != Finding.Severity.NOTE) {
            progress.accept("    " + severity + " " + what);
        }
    }

    void add(Finding.Severity severity, String what, String said, String advice) {
        add(severity, what, said, List.of(), List.of(), advice);
    }

    /** What changes because the lab has taken these keys away is no result of the upgrade. */
    void setAside(List<String> keys) {
        setAside.addAll(keys);
        leftOut("From \"" + stage() + "\" on, these settings", keys);
    }

    boolean isSetAside(String key) {
        return setAside.contains(key);
    }

    /** Nothing is noted for no things. */
    void leftOut(String why, Collection<String> things) {
        if (!things.isEmpty()) {
            leftOut(why + ": " + Phrases.some(things) + ".");
        }
    }

    void leftOut(String sentence) {
        leftOut.add(sentence);
    }

    List<Finding> findings() {
        return findings.values().stream()
                .sorted(Comparator.comparing(Finding::severity))
                .toList();
    }

    List<String> stages() {
        return List.copyOf(stages);
    }

    List<String> leftOut() {
        return List.copyOf(leftOut);
    }
}
