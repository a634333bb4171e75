package org.partitionlab.cli.internal.planner;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.partitionlab.planner.internal.model.Band;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.Percent;
import org.partitionlab.planner.internal.solve.PlanRequest;
import org.partitionlab.planner.internal.solve.PlanRequest.Goal;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;
import picocli.CommandLine.Option;

/** What a plan is to achieve. Options that would be ignored beside each other are refused. */
final class GoalOptions {
    enum Balance {
        COUNTS,
        BYTES
    }

    @Option(
            names = "--brokers",
            paramLabel = "ID",
            split = ",",
            description =
                    "Where the replicas are to be. A broker that is left out is drained. A plan by counts needs it.")
    private List<Integer> brokers = new ArrayList<>();

    @Option(
            names = "--balance",
            paramLabel = "counts|bytes",
            description = "Even out the number of replicas (default), or their bytes.")
    private @Nullable Balance balance;

    @Option(
            names = "--tolerance",
            paramLabel = "PERCENT",
            description = "How far from the mean bytes a broker or a disk may end. Default: 5.")
    private @Nullable String tolerance;

    @Option(names = "--disks", description = "Also even out the log directories within each broker.")
    private boolean disks;

    @Option(
            names = "--drain-disk",
            paramLabel = "BROKER:DIR",
            description = "Empty this log directory. May be repeated.")
    private List<String> drained = new ArrayList<>();

    @Option(
            names = "--replace",
            paramLabel = "OLD=NEW",
            split = ",",
            description = "Give one broker's places to another, and move nothing else.")
    private List<String> replaced = new ArrayList<>();

    @Option(names = "--repair", description = "Move only what has lost a replica for good, or breaks the rack rule.")
    private boolean repair;

    @Option(names = "--replication-factor", paramLabel = "N", description = "Default: each partition keeps its own.")
    private @Nullable Integer factor;

    @Option(
            names = "--leaders",
            paramLabel = "keep|balance",
            description = "Keep preferred leaders (default), or also even them out.")
    private PlanRequest.Leaders leaders = PlanRequest.Leaders.KEEP;

    PlanRequest request(List<String> topics, Map<Integer, String> racks) {
        return new PlanRequest(
                brokers,
                topics,
                factor == null ? OptionalInt.empty() : OptionalInt.of(factor),
                racks,
                leaders,
                goal(),
                new PlanRequest.Disks(
                        disks,
                        drained.stream()
                                .map(disk -> Disk.Id.parse(disk, "--drain-disk"))
                                .distinct()
                                .toList()),
                tolerance == null ? Band.DEFAULT_TOLERANCE : Percent.parse(tolerance, "--tolerance"));
    }

    private Goal goal() {
        boolean ordersLeaders = leaders == PlanRequest.Leaders.BALANCE;
        if (!replaced.isEmpty()) {
            refuse(
                    "--replace",
                    Map.of(
                            "--repair",
                            repair,
                            "--balance",
                            balance != null,
                            "--replication-factor",
                            factor != null,
                            "--leaders balance",
                            ordersLeaders));
            return new Goal.Replace(successors());
        } else if (repair) {
            refuse("--repair", Map.of("--balance", balance != null, "--leaders balance", ordersLeaders));
            return new Goal.Repair();
        } else if (balance == Balance.BYTES) {
            return new Goal.EvenBytes();
        } else if (!brokers.isEmpty()) {
            return new Goal.EvenCounts();
        } else if ((disks || !drained.isEmpty()) && balance == null && factor == null && !ordersLeaders) {
            return new Goal.KeepLists();
        }
        throw new LabException("Say with --brokers where the replicas are to be, as in --brokers 1,2,3,4.");
    }

    private static void refuse(String job, Map<String, Boolean> given) {
        List<String> others = given.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
        if (!others.isEmpty()) {
            throw new LabException(job + " changes nothing else, and so cannot go with " + Phrases.some(others)
                    + ". Apply its plan first, and then make another.");
        }
    }

    private Map<Integer, Integer> successors() {
        Map<Integer, Integer> successors = new TreeMap<>();
        for (String entry : replaced) {
            Matcher parts =
                    Pattern.compile("\\s*(\\d{1,9})\\s*=\\s*(\\d{1,9})\\s*").matcher(entry);
            if (!parts.matches()) {
                throw new LabException("--replace cannot read \"" + entry
                        + "\". Write the old broker and then the new one: --replace 3=7");
            }
            if (successors.put(Integer.valueOf(parts.group(1)), Integer.valueOf(parts.group(2))) != null) {
                throw new LabException("--replace names broker " + parts.group(1) + " twice.");
            }
        }
        return successors;
    }
}
