package org.partitionlab.cli.internal.versions;

import java.io.IOException;
import org.partitionlab.rehearsal.internal.Releases;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import picocli.CommandLine.Parameters;

/** The two releases that a command compares. */
final class ReleasePair {
    @Parameters(
            index = "0",
            paramLabel = "FROM",
            description = "A version from 3.9 on, or the folder of an unpacked Kafka.")
    private String from = "";

    @Parameters(index = "1", paramLabel = "TO", description = "The same. A version needs Maven to fetch it.")
    private String to = "";

    ReleaseApi from() throws IOException, InterruptedException {
        return Releases.load(from);
    }

    ReleaseApi to() throws IOException, InterruptedException {
        return Releases.load(to);
    }
}
