package org.partitionlab.planner.internal.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.LabException;

/**
 * What the user has said of the disks' size, and of how full they may get.
 *
 * @param everyDisk the capacity of any disk that {@code capacities} lacks
 * @param capacities by disk; one with an empty path stands for each disk of its broker
 * @param maxFill a share of the capacity
 */
public record FillLimit(OptionalLong everyDisk, Map<Disk.Id, Long> capacities, double maxFill) {

    public static final FillLimit DEFAULT = new FillLimit(OptionalLong.empty(), Map.of(), 0.9);

    /** Each entry is {@code SIZE}, {@code BROKER=SIZE} or {@code BROKER:DIR=SIZE}. */
    public static FillLimit parse(List<String> entries, @Nullable String maxFill) {
        OptionalLong everyDisk = OptionalLong.empty();
        Map<Disk.Id, Long> capacities = new TreeMap<>();
        for (String entry : entries) {
            int equals = entry.lastIndexOf('=');
            String owner = entry.substring(0, Math.max(0, equals)).strip();
            // Nobody means a disk of 500 bytes: the unit is missing, or a decimal comma has cut the entry in two.
            long size = ByteSize.parse(entry.substring(equals + 1)).stream()
                    .filter(bytes -> bytes >= 10_000)
                    .findFirst()
                    .orElseThrow(() -> new LabException("--capacity cannot read \"" + entry
                            + "\". Give a disk's size with its unit, as in 1.5T, or as in 1=500G,2=2T."));
            if (equals < 0 && everyDisk.isPresent()) {
                throw new LabException("--capacity has two sizes for all disks. Name the brokers, as in 1=500G,2=2T.");
            } else if (equals < 0) {
                everyDisk = OptionalLong.of(size);
            } else {
                Disk.Id disk = owner.matches("\\d{1,9}")
                        ? Disk.Id.somewhereOn(Integer.parseInt(owner))
                        : Disk.Id.parse(owner, "--capacity");
                if (capacities.put(disk, size) != null) {
                    throw new LabException("--capacity names " + disk + " twice.");
                }
            }
        }
        return new FillLimit(
                everyDisk, capacities, maxFill == null ? DEFAULT.maxFill : Percent.parse(maxFill, "--max-fill"));
    }

    public OptionalLong capacityOf(Disk.Id disk) {
        Long size = capacities.getOrDefault(disk, capacities.get(Disk.Id.somewhereOn(disk.broker())));
        return size == null ? everyDisk : OptionalLong.of(size);
    }

    /** As words for a shell, each with a space in front. They are none for the default. */
    public String asOptions() {
        Function<Long, String> size = bytes -> bytes % 1_000_000_000 == 0
                ? bytes / 1_000_000_000 + "G"
                : bytes % 1_000_000 == 0 ? bytes / 1_000_000 + "M" : "" + bytes;
        List<String> entries =
                new ArrayList<>(everyDisk.stream().boxed().map(size).toList());
        capacities.forEach((disk, bytes) -> entries.add(
                disk.broker() + (disk.path().isEmpty() ? "" : ":" + disk.path()) + "=" + size.apply(bytes)));
        String all = String.join(",", entries);
        String word = all.matches("[\\w,.:=/-]*") ? all : "'" + all.replace("'", "'\\''") + "'";
        return (entries.isEmpty() ? "" : " --capacity " + word) + (maxFill == DEFAULT.maxFill ? "" : " " + this);
    }

    @Override
    public String toString() {
        return "--max-fill " + Percent.exact(maxFill);
    }
}
