package org.partitionlab.live.internal;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.partitionlab.layout.Disk;
import org.partitionlab.layout.Layout;

/**
 * Which disk each replica is on. A broker can report one move three times, as there, back and there again, so this
 * remembers the latest moves.
 */
final class DiskPlaces {
    /** Those reports come within half a second on an idle machine. */
    private static final Duration UNSETTLED = Duration.ofSeconds(3);

    private final Map<Replica, Left> left = new HashMap<>();

    record Replica(String topic, String name, int broker) {}

    private record Left(String path, Instant time) {}

    /** In the order of the disks, and without the copies in flight. */
    static Map<Replica, Disk> in(Layout layout) {
        Map<Replica, Disk> places = new LinkedHashMap<>();
        for (Disk disk : layout.surroundings().disks()) {
            disk.replicas().stream()
                    .filter(replica -> !replica.arriving())
                    .forEach(replica -> places.put(new Replica(replica.topic(), replica.name(), disk.broker()), disk));
        }
        return places;
    }

    void changed(Layout before, Layout after, Instant time) {
        left.values().removeIf(move -> isSettled(move, time));
        Map<Replica, Disk> now = in(after);
        in(before).forEach((replica, disk) -> {
            if (!now.getOrDefault(replica, disk).path().equals(disk.path())) {
                left.put(replica, new Left(disk.path(), time));
            }
        });
    }

    /** Whether a replica is back on the disk that it had only just left at this time. */
    boolean isUnsettled(Layout layout, Instant time) {
        return in(layout).entrySet().stream().anyMatch(place -> {
            Left move = left.get(place.getKey());
            return move != null && move.path().equals(place.getValue().path()) && !isSettled(move, time);
        });
    }

    private static boolean isSettled(Left move, Instant time) {
        return time.isAfter(move.time().plus(UNSETTLED));
    }
}
