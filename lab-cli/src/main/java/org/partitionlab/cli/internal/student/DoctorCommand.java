package org.partitionlab.cli.internal.student;

import org.partitionlab.classroom.internal.setup.Doctor;
import org.partitionlab.cli.internal.common.Subcommand;
import picocli.CommandLine.Command;

@Command(
        name = "doctor",
        description = "Check that this machine can run the course, and say how to fix it if not.",
        footer = {"", "Example:", "  ./lab doctor"})
public final class DoctorCommand extends Subcommand {
    @Override
    public Integer call() throws InterruptedException {
        return new Doctor(context().template().toAbsolutePath(), out()::println).run() ? 0 : 1;
    }
}
