package org.partitionlab.cluster.internal.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.compat.KafkaJars;
import org.partitionlab.cluster.internal.compat.Tool;

/** Aims a tool's arguments at the lab: addresses at its cluster, and file names at its working folder. */
final class ToolArguments {
    private static final Pattern OPTION = Pattern.compile("--?([A-Za-z][\\w.-]*)(?:=(.*))?", Pattern.DOTALL);
    private static final Pattern ADDRESS_PROPERTY =
            Pattern.compile("(?:^|=)\\s*(bootstrap\\.(?:servers|controllers))\\s*=");
    private static final String SERVERS = "bootstrap.servers=";
    private static final List<String> ADDRESS_KEYS = List.of("bootstrap.servers", "bootstrap.controllers");
    private static final Set<String> CLIENT_FILES =
            Set.of("command-config", "producer.config", "consumer.config", "admin.config");
    private static final Set<String> OTHER_FILES = Set.of(
            "reassignment-json-file",
            "topics-to-move-json-file",
            "path-to-json-file",
            "offset-json-file",
            "add-config-file",
            "from-file",
            "reader-config",
            "formatter-config",
            "payload-file");

    private final Tool tool;
    private final Addresses addresses;
    private final WorkingFolder folder;
    private boolean hasAddress;
    private boolean logsIn;

    private ToolArguments(Tool tool, Addresses addresses, WorkingFolder folder) {
        this.tool = tool;
        this.addresses = addresses;
        this.folder = folder;
    }

    static List<String> aim(Tool tool, List<String> given, Addresses addresses, WorkingFolder folder)
            throws Refusal, IOException {
        return new ToolArguments(tool, addresses, folder).aim(given);
    }

    private List<String> aim(List<String> given) throws Refusal, IOException {
        List<String> aimed = new ArrayList<>();
        Deque<String> rest = new ArrayDeque<>(given);
        while (!rest.isEmpty()) {
            String word = rest.remove();
            OldForms.refuse(tool, word);
            if (tool == Tool.PRODUCER_PERF_TEST && word.startsWith(SERVERS)) {
                // Before Kafka 4.2, this is the only way to give that tool an address.
                hasAddress = true;
                aimed.add(SERVERS + addresses.resolve(word.substring(SERVERS.length())));
                continue;
            }
            refuseAddressProperty(word);
            logsIn |= word.matches("(?s)(.*=)?security\\.protocol=(?i:SASL|SSL).*");
            if (tool == Tool.CLUSTER && word.matches("-[bCc][^=].*")) {
                // This tool's parser also takes a value joined to a short option.
                rest.push(word.substring(2));
                word = word.substring(0, 2);
            }
            Matcher option = OPTION.matcher(word);
            Rewrite rewrite = option.matches() ? rewriteFor(option.group(1)) : null;
            if (rewrite != null && option.group(2) != null) {
                aimed.add(word.substring(0, option.start(2)) + rewrite.apply(option.group(2)));
            } else {
                aimed.add(word);
                if (rewrite != null && !rest.isEmpty() && !rest.element().startsWith("--")) {
                    aimed.add(rewrite.apply(rest.remove()));
                }
            }
        }
        // With no arguments a tool prints its usage, and that should stay so, unless the address is all that it needs.
        if (!hasAddress
                && tool != Tool.DUMP_LOG
                && (!given.isEmpty() || tool == Tool.BROKER_API_VERSIONS || tool == Tool.GET_OFFSETS)) {
            addAddress(aimed);
        }
        return logsIn ? aimed.stream().map(addresses::forLogin).toList() : aimed;
    }

    private void addAddress(List<String> aimed) throws Refusal {
        if (tool == Tool.PRODUCER_PERF_TEST && !KafkaJars.isAtLeast(4, 2)) {
            if (!aimed.contains("--producer-props")) {
                aimed.add("--producer-props");
            }
            aimed.add(aimed.lastIndexOf("--producer-props") + 1, SERVERS + addresses.cluster());
        } else {
            aimed.addAll(
                    tool.takesAddressFirst() ? 0 : aimed.size(), List.of("--bootstrap-server", addresses.cluster()));
        }
    }

    private @Nullable Rewrite rewriteFor(String option) {
        if (namesAddress(option)) {
            hasAddress = true;
            return addresses::resolve;
        }
        if (CLIENT_FILES.contains(option)
                || (tool == Tool.CLUSTER && (option.equals("c") || "config".startsWith(option)))) {
            return this::clientFile;
        }
        if (option.equals("files")) {
            return this::files;
        }
        return OTHER_FILES.contains(option) ? name -> folder.readable(name).toString() : null;
    }

    // Some tools accept any unambiguous start of an option's name.
    private boolean namesAddress(String option) {
        boolean oldName = OldForms.takesAddressAsBrokerList(tool) && "broker-list".startsWith(option);
        return oldName
                || "bootstrap-server".startsWith(option)
                || "bootstrap-controller".startsWith(option)
                || (tool == Tool.CLUSTER && option.equals("C"));
    }

    private String files(String names) throws Refusal {
        List<String> files = new ArrayList<>();
        for (String name : names.split(",", -1)) {
            files.add(folder.readable(name).toString());
        }
        return String.join(",", files);
    }

    private String clientFile(String name) throws Refusal, IOException {
        Path file = folder.readable(name);
        Properties properties = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            properties.load(in);
        } catch (IllegalArgumentException e) {
            throw new Refusal(name + " is not a properties file: " + e.getMessage());
        }
        logsIn |= !properties
                .getProperty("security.protocol", "PLAINTEXT")
                .strip()
                .equalsIgnoreCase("PLAINTEXT");
        for (String key : ADDRESS_KEYS) {
            if (properties.containsKey(key)) {
                throw new Refusal(name + " sets " + key + ", which could reach another cluster. Remove that line.");
            }
        }
        return file.toString();
    }

    private static void refuseAddressProperty(String word) throws Refusal {
        Matcher property = ADDRESS_PROPERTY.matcher(word);
        if (property.find()) {
            throw new Refusal("the property " + property.group(1) + " could reach another cluster, so nothing was run."
                    + " Leave it out: the tool is already aimed at this lab's cluster.");
        }
    }

    private interface Rewrite {
        String apply(String value) throws Refusal, IOException;
    }
}
