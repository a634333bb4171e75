package org.partitionlab.cli.internal.planner;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.partitionlab.planner.internal.model.FillLimit;
import picocli.CommandLine.Option;

/** How large the disks are, and how full they may get. */
final class FillOptions {
    @Option(
            names = "--capacity",
            paramLabel = "[ID=]SIZE",
            split = ",",
            description = "The size of each disk, as 2T, or by broker, as 1=500G,2=2T. It overrides what the"
                    + " cluster reports.")
    private List<String> capacities = new ArrayList<>();

    @Option(names = "--max-fill", paramLabel = "PERCENT", description = "No disk may be pushed past this. Default: 90.")
    private @Nullable String maxFill;

    FillLimit limit() {
        return FillLimit.parse(capacities, maxFill);
    }

    boolean hasCapacity() {
        return !capacities.isEmpty();
    }

    boolean hasMaxFill() {
        return maxFill != null;
    }
}
