package org.partitionlab.cli.internal.common;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.catalog.CourseFolder;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command of {@code ./lab}. It returns its exit status. */
public abstract class Subcommand implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    /** The top command, as those under it see it. */
    public interface Lab {
        LabContext context();

        /** The whole command line anew, for a command that is called from within another. */
        CommandLine withInput(InputStream in);
    }

    protected final CommandSpec spec() {
        return requireNonNull(spec);
    }

    protected final Lab lab() {
        return (Lab) spec().root().userObject();
    }

    protected final LabContext context() {
        return lab().context();
    }

    protected final CourseFolder course() {
        return new CourseFolder(context().root());
    }

    protected final InputStream in() {
        return context().in();
    }

    /** For results. */
    protected final PrintWriter out() {
        return spec().commandLine().getOut();
    }

    /** For progress, warnings and errors. */
    protected final PrintWriter err() {
        return spec().commandLine().getErr();
    }
}
