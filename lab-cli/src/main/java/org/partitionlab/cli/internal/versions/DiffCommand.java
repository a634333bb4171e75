package org.partitionlab.cli.internal.versions;

import java.io.IOException;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.rehearsal.internal.diff.ReleaseDiff;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "diff",
        description = "List the settings, requests and tools' options that differ between two Kafka releases.",
        footer = {"", "Example:", "  ./lab diff 3.9.2 4.4.0"})
public final class DiffCommand extends Subcommand {
    @Mixin
    private ReleasePair releases = new ReleasePair();

    @Override
    public Integer call() throws IOException, InterruptedException {
        out().print(ReleaseDiff.between(releases.from(), releases.to()).text());
        out().flush();
        return 0;
    }
}
