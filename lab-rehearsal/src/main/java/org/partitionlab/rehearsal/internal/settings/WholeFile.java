package org.partitionlab.rehearsal.internal.settings;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a file that Kafka can validate out of what the user gave, which is often only a part of one. */
final class WholeFile {
    /** Kafka validates these against each other, so one cannot be taken away without the rest. */
    private static final Pattern WIRING =
            Pattern.compile("(node|broker)\\.id|(advertised\\.|early\\.start\\.)?listeners"
                    + "|.*listener\\.names?|listener\\.security\\.protocol\\.map|security\\.inter\\.broker\\.protocol"
                    + "|process\\.roles|controller\\.quorum\\.(voters|bootstrap\\.servers|auto\\.join\\.enable)"
                    + "|.*sasl\\.(enabled\\.mechanisms|mechanism\\.inter\\.broker\\.protocol)");

    private static final String VOTERS = "controller.quorum.voters";
    private static final String BOOTSTRAP = "controller.quorum.bootstrap.servers";
    private static final String CONTROLLERS = "controller.listener.names";
    private static final String PROTOCOLS = "listener.security.protocol.map";
    private static final List<String> USUAL_LISTENERS = List.of("PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL");
    private static final Pattern HOST = Pattern.compile("(?<![^@,\\s])(?=[\\w.-]*[A-Za-z])[\\w.-]+(?=:\\d)");
    private static final int FIRST_PORT = 9092;

    private WholeFile() {}

    static boolean isWiring(String key) {
        return WIRING.matcher(key).matches();
    }

    /** {@code role} is the node's if the file names none. The values given stay, but for the controllers' hosts. */
    static Map<String, String> of(Map<String, String> given, String role) {
        Map<String, String> file = new TreeMap<>(given);
        List<String> controllers = names(file.computeIfAbsent(CONTROLLERS, key -> "CONTROLLER"));
        boolean listensAsController =
                names(file.getOrDefault("listeners", "")).stream().anyMatch(controllers::contains);
        String roles = file.computeIfAbsent("process.roles", key -> {
            boolean onlyAsController = controllers.containsAll(names(file.getOrDefault("listeners", "")));
            return !listensAsController ? role : onlyAsController ? "controller" : "broker,controller";
        });
        if (!file.containsKey("broker.id")) {
            String firstVoter = file.getOrDefault(VOTERS, "").replaceFirst("@.*", "");
            file.putIfAbsent(
                    "node.id", roles.contains("controller") && !firstVoter.isEmpty() ? firstVoter : "1000000000");
        }
        if (!file.containsKey(VOTERS)) {
            file.putIfAbsent(BOOTSTRAP, "127.0.0.1:9093");
        }
        file.computeIfAbsent("listeners", key -> listenersFor(given, roles, controllers));
        if (file.size() > given.size()) {
            addProtocols(file, given.containsKey(CONTROLLERS) ? List.of() : controllers);
        }
        Stream.of(VOTERS, BOOTSTRAP).forEach(key -> file.computeIfPresent(key, (unused, list) -> unnamed(list)));
        return file;
    }

    private static String listenersFor(Map<String, String> given, String roles, List<String> controllers) {
        Set<String> wanted = new LinkedHashSet<>();
        if (roles.contains("broker")) {
            wanted.addAll(names(given.getOrDefault(
                    "advertised.listeners",
                    given.getOrDefault(
                            "inter.broker.listener.name",
                            given.getOrDefault("security.inter.broker.protocol", "PLAINTEXT")))));
        }
        if (roles.contains("controller")) {
            wanted.addAll(controllers);
        }
        List<String> names = List.copyOf(wanted);
        return IntStream.range(0, names.size())
                .mapToObj(index -> names.get(index) + "://127.0.0.1:" + (FIRST_PORT + index))
                .collect(joining(","));
    }

    private static void addProtocols(Map<String, String> file, List<String> invented) {
        String given = file.getOrDefault(PROTOCOLS, "");
        Set<String> lacking = new LinkedHashSet<>(invented);
        if (given.isEmpty()) {
            lacking.addAll(USUAL_LISTENERS);
            Stream.of("listeners", CONTROLLERS).forEach(key -> lacking.addAll(names(file.getOrDefault(key, ""))));
        }
        names(given).forEach(lacking::remove);
        file.put(
                PROTOCOLS,
                Stream.concat(
                                lacking.stream()
                                        .map(name ->
                                                name + ":" + (USUAL_LISTENERS.contains(name) ? name : "PLAINTEXT")),
                                Stream.of(given).filter(map -> !map.isEmpty()))
                        .collect(joining(",")));
    }

    private static List<String> names(String listeners) {
        return Stream.of(listeners.split(",", -1))
                .map(listener -> listener.replaceFirst(":.*", "").strip())
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** Kafka 3.9.0 looks the controllers' hosts up while it validates, so each gets a number in place of its name. */
    private static String unnamed(String addresses) {
        List<String> hosts = new ArrayList<>();
        return HOST.matcher(addresses).replaceAll(host -> {
            if (!hosts.contains(host.group())) {
                hosts.add(host.group());
            }
            return "127.0.1." + (hosts.indexOf(host.group()) + 1);
        });
    }
}
