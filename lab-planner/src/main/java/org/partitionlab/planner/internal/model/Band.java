package org.partitionlab.planner.internal.model;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/**
 * The bytes that count as even: for each broker, or each disk of one broker, its share give or take a tolerance.
 *
 * @param shares equal, or in proportion to the capacities where those are known and differ
 * @param byFill whether they differ
 */
public record Band<K>(SortedMap<K, Double> shares, boolean byFill, double tolerance) {

    public static final double DEFAULT_TOLERANCE = 0.05;

    /** Sizes drift as segments roll and expire, so nothing is moved within this multiple of the tolerance. */
    public static final double DRIFT = 1.5;

    /** Disks of one model differ a little by their file systems. */
    private static final double SAME_CAPACITY = 1.01;

    /** Less than this is not worth a remark, in a cluster that is nearly empty. */
    private static final long NOTICEABLE = 1_000_000;

    public static Band<Integer> ofBrokers(Storage storage, Collection<Integer> brokers, long total, double tolerance) {
        return of(brokers, broker -> storage.capacityOf(storage.openDisksOf(broker)), total, tolerance);
    }

    /** For the bytes that the brokers have between them. */
    public static Band<Integer> ofBrokers(Storage storage, Collection<Integer> brokers, Usage usage, double tolerance) {
        return ofBrokers(
                storage, brokers, brokers.stream().mapToLong(usage::onBroker).sum(), tolerance);
    }

    /** For the broker's disks that take new replicas. */
    public static Band<Disk.Id> ofDisks(Storage storage, int broker, Usage usage, double tolerance) {
        return ofDisks(
                storage,
                broker,
                storage.openDisksOf(broker).stream().mapToLong(usage::on).sum(),
                tolerance);
    }

    public static Band<Disk.Id> ofDisks(Storage storage, int broker, long total, double tolerance) {
        return of(storage.openDisksOf(broker), disk -> storage.capacityOf(List.of(disk)), total, tolerance);
    }

    private static <K> Band<K> of(
            Collection<K> owners, Function<K, OptionalLong> capacity, long total, double tolerance) {
        Map<K, Long> capacities = new HashMap<>();
        owners.forEach(owner -> capacities.put(owner, capacity.apply(owner).orElse(0)));
        var range = capacities.values().stream().mapToDouble(size -> size).summaryStatistics();
        boolean byFill = range.getMin() > 0 && range.getMax() > SAME_CAPACITY * range.getMin();
        SortedMap<K, Double> shares = new TreeMap<>();
        capacities.forEach((owner, size) ->
                shares.put(owner, byFill ? size / range.getSum() * total : (double) total / owners.size()));
        return new Band<>(shares, byFill, tolerance);
    }

    public double share(K owner) {
        return requireNonNull(shares.get(owner));
    }

    public long least(K owner) {
        return (long) Math.ceil((1 - tolerance) * share(owner));
    }

    public long most(K owner) {
        return (long) Math.floor((1 + tolerance) * share(owner));
    }

    /** How far the bytes are above the owner's share, as a part of that. */
    public double deviation(K owner, long bytes) {
        return share(owner) == 0 ? 0 : bytes / share(owner) - 1;
    }

    public List<K> outside(ToLongFunction<K> bytes) {
        return shares.keySet().stream()
                .filter(owner -> bytes.applyAsLong(owner) < least(owner) || bytes.applyAsLong(owner) > most(owner))
                .toList();
    }

    /** The wider band, in which a cluster is left alone. */
    public Band<K> withDrift() {
        return new Band<>(shares, byFill, DRIFT * tolerance);
    }

    /** Whether somebody is outside the wider band, by enough to be told. */
    public boolean isNoticeablyUneven(ToLongFunction<K> bytes) {
        return withDrift().outside(bytes).stream()
                .anyMatch(owner -> Math.abs(bytes.applyAsLong(owner) - share(owner)) >= NOTICEABLE);
    }

    /** Such as {@code from -4.1% to +4.9% of the mean}. */
    public String range(ToLongFunction<K> bytes) {
        var all = shares.keySet().stream()
                .mapToDouble(owner -> deviation(owner, bytes.applyAsLong(owner)))
                .summaryStatistics();
        return "from " + Percent.signed(all.getMin()) + " to " + Percent.signed(all.getMax()) + " of " + middle();
    }

    public String middle() {
        return byFill ? "the mean fill" : "the mean";
    }
}
