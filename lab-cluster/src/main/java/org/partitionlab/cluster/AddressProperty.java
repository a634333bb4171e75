package org.partitionlab.cluster;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sets a system property for as long as any class needs it. Classes that run in parallel end in any order. */
final class AddressProperty {

    /** By property, what it was at first, and then each value that is in use. */
    private static final Map<String, List<Optional<String>>> VALUES = new HashMap<>();

    private AddressProperty() {}

    /** Returns what takes the value back. */
    static synchronized Runnable set(String property, String address) {
        VALUES.computeIfAbsent(
                        property, unused -> new ArrayList<>(List.of(Optional.ofNullable(System.getProperty(property)))))
                .add(Optional.of(address));
        System.setProperty(property, address);
        return () -> takeBack(property, address);
    }

    private static synchronized void takeBack(String property, String address) {
        List<Optional<String>> values = requireNonNull(VALUES.get(property));
        values.remove(values.lastIndexOf(Optional.of(address)));
        values.get(values.size() - 1)
                .ifPresentOrElse(value -> System.setProperty(property, value), () -> System.clearProperty(property));
        if (values.size() == 1) {
            VALUES.remove(property);
        }
    }
}
