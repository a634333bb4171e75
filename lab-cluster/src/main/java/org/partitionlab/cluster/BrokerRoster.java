package org.partitionlab.cluster;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.common.Uuid;
import org.partitionlab.support.internal.AtomicFile;

/** What a cluster's folder must remember for a later start: its id, its controllers, and each broker's settings. */
final class BrokerRoster {
    private static final String FILE_NAME = "partition-lab.properties";
    /** Format 2 adds the number of controllers. It is written only for several, which format 1 would misread. */
    private static final List<String> FORMATS = List.of("1", "2");

    private static final Pattern BROKER_SETTING = Pattern.compile("broker\\.(\\d{1,9})\\.(.+)");

    private final Path file;
    private final String clusterId;
    private final SortedMap<Integer, Map<String, String>> brokers = new TreeMap<>();
    private int highestId;
    private int controllers = 1;

    private BrokerRoster(Path file, String clusterId) {
        this.file = file;
        this.clusterId = clusterId;
    }

    /** The folder's roster, or a new one that is not yet written. */
    static BrokerRoster in(Path folder) throws IOException {
        Path file = folder.resolve(FILE_NAME);
        if (!Files.exists(file)) {
            return new BrokerRoster(file, Uuid.randomUuid().toString());
        }
        Properties stored = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            stored.load(in);
        }
        String highest = stored.getProperty("highest.id", "");
        String controllers = stored.getProperty("controllers", "1");
        if (!FORMATS.contains(stored.getProperty("format", ""))
                || !controllers.matches("[135]")
                || !stored.containsKey("cluster.id")
                || !highest.matches("\\d{1,9}")) {
            throw new LabClusterException(file + " is damaged, or is from a later release: this one reads formats "
                    + String.join(" and ", FORMATS) + ". Nothing was touched.");
        }
        BrokerRoster roster = new BrokerRoster(file, stored.getProperty("cluster.id"));
        roster.highestId = Integer.parseInt(highest);
        roster.controllers = Integer.parseInt(controllers);
        for (String key : stored.stringPropertyNames()) {
            Matcher setting = BROKER_SETTING.matcher(key);
            if (setting.matches()) {
                roster.brokers
                        .computeIfAbsent(Integer.valueOf(setting.group(1)), id -> new HashMap<>())
                        .put(setting.group(2), stored.getProperty(key));
            }
        }
        return roster;
    }

    String clusterId() {
        return clusterId;
    }

    /** The highest id that any broker has ever had. */
    synchronized int highestId() {
        return highestId;
    }

    synchronized SortedMap<Integer, Map<String, String>> brokers() {
        return new TreeMap<>(brokers);
    }

    synchronized int controllers() {
        return controllers;
    }

    synchronized void begin(int controllerCount, Map<Integer, Map<String, String>> firstBrokers) {
        controllers = controllerCount;
        add(firstBrokers);
    }

    synchronized void add(Map<Integer, Map<String, String>> added) {
        added.forEach((id, settings) -> {
            Map<String, String> own = new HashMap<>(settings);
            own.put("node.id", id.toString());
            brokers.put(id, own);
            highestId = Math.max(highestId, id);
        });
        save();
    }

    synchronized void remove(int id) {
        brokers.remove(id);
        save();
    }

    private void save() {
        Properties stored = new Properties();
        stored.putAll(Map.of("format", "1", "cluster.id", clusterId, "highest.id", Integer.toString(highestId)));
        if (controllers > 1) {
            stored.putAll(Map.of("format", "2", "controllers", Integer.toString(controllers)));
        }
        brokers.forEach(
                (id, settings) -> settings.forEach((key, value) -> stored.put("broker." + id + "." + key, value)));
        try {
            ByteArrayOutputStream content = new ByteArrayOutputStream();
            stored.store(content, "A Partition Lab cluster keeps its data here.");
            AtomicFile.write(file, content.toByteArray());
        } catch (IOException e) {
            throw new LabClusterException("Cannot write " + file + ": " + e, e);
        }
    }
}
