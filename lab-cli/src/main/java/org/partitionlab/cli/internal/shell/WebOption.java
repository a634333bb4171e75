package org.partitionlab.cli.internal.shell;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.partitionlab.live.internal.LivePage;
import org.partitionlab.shell.internal.ClusterControl;
import picocli.CommandLine.Option;

/** {@code --web}, for each command that runs a cluster for a person. */
final class WebOption implements AutoCloseable {
    @Option(
            names = "--web",
            paramLabel = "PORT",
            description = "Show the cluster on a live page, at this port. 0 takes any.")
    private @Nullable Integer port;

    private @Nullable LivePage page;

    /** Call it before a cluster starts, so that a port in use is named at once. */
    WebOption open(PrintWriter err) throws IOException {
        if (port != null) {
            page = new LivePage(port);
            err.println("The live page is " + page.address());
        }
        return this;
    }

    void follow(String title, Supplier<ClusterControl> source) {
        if (page != null) {
            page.follow(title, () -> {
                ClusterControl control = source.get();
                return new LivePage.Subject(control.cluster(), control.faults() == ClusterControl.Faults.HIDDEN);
            });
        }
    }

    @Override
    public void close() {
        if (page != null) {
            page.close();
        }
    }
}
