package org.partitionlab.cluster.internal.terminal;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The addresses that a command may name. {@code localhost:9092} stands for the whole cluster, and the ports after it
 * for brokers 2, 3 and so on. {@code localhost:9091} stands for the controllers.
 * Anything else must be one of the cluster's real addresses, so that a pasted command
 * never reaches another Kafka.
 *
 * @param brokers each broker's address, by id
 * @param running the addresses of those that run
 * @param controller the controllers' addresses, with commas between them
 * @param withLogin by each broker's address, the one for a client that brings its own login or TLS
 */
public record Addresses(
        Map<Integer, String> brokers, List<String> running, String controller, Map<String, String> withLogin) {
    private static final int USUAL_PORT = 9092;
    private static final Pattern REAL = Pattern.compile("127\\.0\\.0\\.1:\\d+");
    private static final Pattern LOCAL =
            Pattern.compile("(?i)(?:PLAINTEXT://)?(?:localhost|127\\.0\\.0\\.1|\\[::1])?:(\\d{1,5})");

    /** A cluster's addresses as they are now. */
    public static Addresses of(
            List<Integer> ids, Function<Integer, String> addressOf, Predicate<Integer> isRunning, String controller) {
        Map<Integer, String> brokers = new TreeMap<>();
        ids.forEach(id -> brokers.put(id, addressOf.apply(id)));
        return new Addresses(
                brokers,
                brokers.keySet().stream().filter(isRunning).map(brokers::get).toList(),
                controller,
                Map.of());
    }

    public Addresses withLoginsAt(Map<String, String> addresses) {
        return new Addresses(brokers, running, controller, addresses);
    }

    /** An argument in which each broker's address is replaced by its {@link #withLogin} one. */
    String forLogin(String argument) {
        return REAL.matcher(argument).replaceAll(address -> withLogin.getOrDefault(address.group(), address.group()));
    }

    /** Every running broker's address. */
    public String cluster() throws Refusal {
        if (running.isEmpty()) {
            throw new Refusal("no broker is running. Start one first.");
        }
        return String.join(",", running);
    }

    /** The real addresses for a comma-separated list. */
    public String resolve(String list) throws Refusal {
        Set<String> resolved = new LinkedHashSet<>();
        for (String address : list.split(",", -1)) {
            resolved.add(resolveOne(address.strip()));
        }
        return String.join(",", resolved);
    }

    private String resolveOne(String address) throws Refusal {
        Matcher local = LOCAL.matcher(address);
        if (local.matches()) {
            int port = Integer.parseInt(local.group(1));
            String real = "127.0.0.1:" + port;
            if (port == USUAL_PORT - 1 && !brokers.containsValue(real)) {
                return controller;
            }
            if (brokers.containsValue(real)
                    || List.of(controller.split(",", -1)).contains(real)) {
                return real;
            }
            for (Map.Entry<String, String> pair : withLogin.entrySet()) {
                if (pair.getValue().equals(real)) {
                    return pair.getKey();
                }
            }
            String broker = port == USUAL_PORT ? cluster() : brokers.get(port - USUAL_PORT + 1);
            if (broker != null) {
                return broker;
            }
        }
        throw new Refusal("\"" + address + "\" is not this lab's cluster, so nothing was run."
                + " Write --bootstrap-server localhost:9092, or leave the option out.");
    }
}
