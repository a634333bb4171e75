package org.partitionlab.shell.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.terminal.Refusal;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.UserText;

/** Nodes' settings, as people write them in files and arguments. */
public final class SettingLines {
    private static final Pattern FOR_NODE =
            Pattern.compile("(?:(controller|\\d{1,9})\\h*:\\h*)?([\\w.-]+)\\h*=\\h*(.*)");

    private SettingLines() {}

    /** Each line is {@code key=value} for all nodes, or has {@code controller:} or a broker's {@code 2:} in front. */
    public static Consumer<LabCluster.Builder> forCluster(List<String> lines) {
        Consumer<LabCluster.Builder> all = builder -> {};
        for (String line : lines) {
            Matcher setting = FOR_NODE.matcher(line.strip());
            if (setting.matches()) {
                requireNoCode(setting.group(2));
                all = all.andThen(builder -> set(builder, setting.group(1), setting.group(2), setting.group(3)));
            } else if (!line.isBlank() && !line.strip().startsWith("#")) {
                throw new LabException("\"" + line + "\" is not a setting. Write key=value for all nodes,"
                        + " controller:key=value for the controller, or 2:key=value for broker 2.");
            }
        }
        return all;
    }

    /** A {@code server.properties}, or a client's settings. */
    public static Map<String, String> read(Path file) throws IOException, Refusal {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(UserText.read(file)));
        } catch (IllegalArgumentException e) {
            throw new Refusal(file.getFileName() + " is not a properties file: " + e.getMessage());
        }
        Map<String, String> settings = new HashMap<>();
        properties
                .stringPropertyNames()
                .forEach(key -> settings.put(key, properties.getProperty(key).strip()));
        settings.forEach((key, value) -> {
            String advice = UserText.adviceOn(key + value);
            if (!advice.isEmpty()) {
                throw new LabException(file.getFileName() + " has the setting " + key + "." + advice);
            }
        });
        return settings;
    }

    /** A new broker's settings, with its {@code log.dirs} among the cluster's own files. */
    public static Map<String, String> placed(Map<String, String> settings, LabCluster cluster) {
        settings.keySet().forEach(SettingLines::requireNoCode);
        Map<String, String> placed = new HashMap<>(settings);
        placed.computeIfPresent(
                "log.dirs",
                (key, given) -> Stream.of(given.split(",", -1))
                        .map(dir -> logDir(dir, cluster.terminal().folder()))
                        .collect(joining(",")));
        return placed;
    }

    /** Kafka would load the classes there into the lab's own JVM. */
    private static void requireNoCode(String key) {
        if (key.endsWith(".class.path")) {
            throw new LabException(key + " cannot be set from the shell: the lab's nodes run in the lab's own JVM.");
        }
    }

    private static String logDir(String given, Path folder) {
        Path placed = folder.resolve(given.strip()).normalize();
        if (!placed.startsWith(folder) || placed.equals(folder)) {
            throw new IllegalArgumentException("In the lab, log.dirs is a relative path such as data, not \"" + given
                    + "\". A broker must not write among your own files.");
        }
        return placed.toString();
    }

    private static void set(LabCluster.Builder builder, @Nullable String node, String key, String value) {
        if (node == null) {
            builder.setting(key, value);
        } else if (node.equals("controller")) {
            builder.controllerSetting(key, value);
        } else {
            builder.brokerSetting(Integer.parseInt(node), key, value);
        }
    }
}
