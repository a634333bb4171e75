package org.partitionlab.cli.internal.student;

import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.runner.internal.study.ProgressText;
import picocli.CommandLine.Command;

@Command(
        name = "list",
        description = "Show your progress, task by task.",
        footer = {"", "Example:", "  ./lab list"})
public final class ListCommand extends Subcommand {
    @Override
    public Integer call() {
        out().println(ProgressText.of(course(), context().verdicts()));
        return 0;
    }
}
