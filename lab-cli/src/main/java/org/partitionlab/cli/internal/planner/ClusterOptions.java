package org.partitionlab.cli.internal.planner;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.partitionlab.planner.internal.live.Connection;
import org.partitionlab.support.internal.LabException;
import picocli.CommandLine.Option;

/** How to reach a running cluster. */
public final class ClusterOptions {
    @Option(names = "--bootstrap-server", paramLabel = "HOST:PORT", description = "A broker of the cluster.")
    private @Nullable Address bootstrapServer;

    @Option(
            names = "--command-config",
            paramLabel = "FILE",
            description = "Client settings, such as TLS or a login, as for Kafka's tools.")
    private @Nullable Path commandConfig;

    /** A type of its own, so that the shell can put its guard on it. */
    public record Address(String servers) {}

    public boolean given() {
        if (bootstrapServer == null && commandConfig != null) {
            throw new LabException("--command-config needs --bootstrap-server.");
        }
        return bootstrapServer != null;
    }

    public Connection connect() {
        if (bootstrapServer == null) {
            throw new LabException("Say which cluster, with --bootstrap-server HOST:PORT.");
        }
        return new Connection(bootstrapServer.servers(), commandConfig);
    }
}
