package org.partitionlab.planner.internal.model;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How much more each disk may take before it passes {@code --max-fill}, while steps are booked one after another. */
public final class Room {
    /** For a disk whose capacity is not known. Sums of it do not overflow. */
    public static final long UNLIMITED = Long.MAX_VALUE >> 12;

    private final Storage storage;
    private final ClusterState state;

    /** Worked out when a capacity first needs it. */
    private @Nullable Usage usage;

    private final Map<Disk.Id, long[]> left = new HashMap<>();

    public Room(ClusterState state) {
        storage = state.storage();
        this.state = state;
    }

    /** Negative for a disk that is past the limit. */
    public long on(Disk.Id disk) {
        return account(disk)[0];
    }

    /** The directories of one volume share an account. */
    private long[] account(Disk.Id disk) {
        if (!left.containsKey(disk)) {
            long[] account = {UNLIMITED};
            left.put(disk, account);
            storage.volumeOf(disk).ifPresent(volume -> {
                long incoming = volume.disks().stream()
                        .flatMap(id -> storage.find(id).stream())
                        .flatMap(any -> any.incoming().values().stream())
                        .mapToLong(size -> size)
                        .sum();
                usage = usage == null ? Usage.of(state) : usage;
                account[0] = (long) (storage.limit().maxFill() * volume.capacity()) - usage.on(volume) - incoming;
                volume.disks().forEach(id -> left.put(id, account));
            });
        }
        return requireNonNull(left.get(disk));
    }

    public void add(Disk.Id disk, long bytes) {
        account(disk)[0] -= bytes;
    }

    /** The first disk that the step would push past the limit, or further past it. */
    public Optional<Disk.Id> lacking(Step step) {
        begin(step);
        Optional<Disk.Id> full = step.gains().stream()
                .filter(gain -> gain.bytes() > 0 && on(gain.disk()) < 0)
                .map(Step.Load::disk)
                .findFirst();
        takeBack(step);
        return full;
    }

    /** Books the step's copies, if they fit. */
    public boolean admit(Step step) {
        boolean fits = lacking(step).isEmpty();
        if (fits) {
            begin(step);
        }
        return fits;
    }

    public void begin(Step step) {
        step.gains().forEach(gain -> add(gain.disk(), gain.bytes()));
    }

    private void takeBack(Step step) {
        step.gains().forEach(gain -> add(gain.disk(), -gain.bytes()));
    }

    public void end(Step step) {
        step.losses().forEach(loss -> add(loss.disk(), -loss.bytes()));
    }

    /** How full the disk would be with the step's copies. Its capacity is known. */
    public double fillWith(Step step, Disk.Id disk) {
        begin(step);
        double over = -on(disk) / (double) storage.volumeOf(disk).orElseThrow().capacity();
        takeBack(step);
        return storage.limit().maxFill() + over;
    }
}
