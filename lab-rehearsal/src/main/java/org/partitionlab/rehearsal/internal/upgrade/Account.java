package org.partitionlab.rehearsal.internal.upgrade;

import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What was done with each key and each topic that the user gave. It is opened with all of them, and nothing can be
 * added or taken out. Each counts as left out until the cluster is seen to have it, so what a rehearsal forgets is
 * named, and is never taken for rehearsed.
 */
final class Account {
    static final String NOT_REACHED = "The rehearsal ended before it came to them";

    private final UserCluster user;
    private final Map<Part, Map<String, Item>> items = new EnumMap<>(Part.class);

    /** A reason for leaving it out wins over having been rehearsed for a while, and the first reason stays. */
    private static final class Item {
        private boolean inCluster;
        private String leftOut = "";
        private String difference = "";

        /** A topic's keys that do not simply share its fate. */
        private final Map<String, Fate> keys = new HashMap<>();

        Fate fate() {
            if (!leftOut.isEmpty()) {
                return new Fate(false, leftOut);
            }
            return inCluster ? new Fate(true, difference) : new Fate(false, NOT_REACHED);
        }
    }

    private record Fate(boolean rehearsed, String why) {}

    Account(UserCluster user) {
        this.user = user;
        Part.OF_NODES.forEach(part -> open(part, user.settings(part).keySet()));
        open(Part.TOPICS, user.topics().read().keySet());
        open(Part.TOPICS, user.topics().unread());
        leftOut(Part.TOPICS, user.topics().unread(), "Their settings could not be read");
    }

    private void open(Part part, Collection<String> names) {
        Map<String, Item> ofPart = items.computeIfAbsent(part, unused -> new TreeMap<>());
        names.forEach(name -> ofPart.put(name, new Item()));
    }

    /** The cluster has them. */
    void rehearsed(Part part, Collection<String> names) {
        names.forEach(name -> item(part, name).inCluster = true);
    }

    void leftOut(Part part, Collection<String> names, String why) {
        names.stream()
                .map(name -> item(part, name))
                .filter(item -> item.leftOut.isEmpty())
                .forEach(item -> item.leftOut = why);
    }

    /** If they are rehearsed, it is not quite as they were given. */
    void differently(Part part, Collection<String> names, String how) {
        names.stream()
                .map(name -> item(part, name))
                .forEach(item -> item.difference += (item.difference.isEmpty() ? "" : ". ") + how);
    }

    void topicsKeyLeftOut(String topic, String key, String why) {
        item(Part.TOPICS, topic).keys.put(key, new Fate(false, why));
    }

    void topicsKeyDifferently(String topic, String key, String how) {
        item(Part.TOPICS, topic).keys.put(key, new Fate(true, how));
    }

    boolean isLeftOut(Part part, String name) {
        return !item(part, name).leftOut.isEmpty();
    }

    private Item item(Part part, String name) {
        Item item = items.getOrDefault(part, Map.of()).get(name);
        if (item == null) {
            throw new IllegalArgumentException(name + " was not given as one of " + part);
        }
        return item;
    }

    /** A topics' key is in several entries if it fared differently on different topics. */
    List<UpgradeReport.Use> uses() {
        Map<Heading, Set<String>> names = new LinkedHashMap<>();
        items.forEach((part, ofPart) -> ofPart.forEach((name, item) -> enter(names, part, item.fate(), name)));
        new TreeMap<>(user.topics().read()).forEach((name, topic) -> {
            Item item = item(Part.TOPICS, name);
            for (String key : topic.settings().keySet()) {
                Fate own = item.keys.getOrDefault(key, new Fate(true, ""));
                boolean withTopic = own.rehearsed() && !item.fate().rehearsed();
                enter(names, Part.TOPIC_KEYS, withTopic ? new Fate(false, "On topics that are left out") : own, key);
            }
        });
        Stream.of(user.brokers(), user.controllerOrNone())
                .flatMap(given -> given.unread().stream())
                .forEach(text ->
                        text.names().forEach(name -> enter(names, Part.TEXT, new Fate(false, text.why()), name)));
        return names.entrySet().stream()
                .map(entry -> new UpgradeReport.Use(
                        entry.getKey().part(),
                        entry.getKey().fate().rehearsed(),
                        entry.getKey().fate().why(),
                        List.copyOf(entry.getValue())))
                .sorted(Comparator.comparing(UpgradeReport.Use::part))
                .toList();
    }

    private record Heading(Part part, Fate fate) {}

    private static void enter(Map<Heading, Set<String>> names, Part part, Fate fate, String name) {
        names.computeIfAbsent(new Heading(part, fate), unused -> new LinkedHashSet<>())
                .add(name);
    }
}
