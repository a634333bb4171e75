package org.partitionlab.cli.internal.common;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.catalog.CourseFolder;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command of {@code ./lab}. It returns its exit status. */
public abstract class Subcommand implements Callable<Integer> {
    private final LabContext context;

    @Spec
    private @Nullable CommandSpec spec;

    protected Subcommand(LabContext context) {
        this.context = context;
    }

    protected final LabContext context() {
        return context;
    }

    protected final CourseFolder course() {
        return context.course();
    }

    protected final InputStream in() {
        return context.in();
    }

    /** For results. */
    protected final PrintWriter out() {
        return requireNonNull(spec).commandLine().getOut();
    }

    /** For progress, warnings and errors. */
    protected final PrintWriter err() {
        return requireNonNull(spec).commandLine().getErr();
    }
}
