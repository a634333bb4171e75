package org.partitionlab.cli.internal;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command of {@code ./lab}. It returns its exit status. */
abstract class Subcommand implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    final InputStream in() {
        return ((LabCommand) requireNonNull(spec).root().userObject()).in();
    }

    /** For results. */
    final PrintWriter out() {
        return requireNonNull(spec).commandLine().getOut();
    }

    /** For progress, warnings and errors. */
    final PrintWriter err() {
        return requireNonNull(spec).commandLine().getErr();
    }

    /** A path as short as it can be from where the user stands. */
    static String display(Path path) {
        Path here = Path.of("").toAbsolutePath();
        Path absolute = path.toAbsolutePath().normalize();
        return (absolute.startsWith(here) && !absolute.equals(here) ? here.relativize(absolute) : absolute).toString();
    }
}
