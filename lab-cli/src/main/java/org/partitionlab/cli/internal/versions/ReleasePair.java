package org.partitionlab.cli.internal.versions;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.partitionlab.cli.internal.common.LabContext;
import org.partitionlab.rehearsal.internal.ReleaseLoader;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.support.internal.JavaCommand;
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

    private List<Path> lab = JavaCommand.ownClassPath();

    /** The user's CLASSPATH is there for a login. It may hold a Kafka of its own, which is no part of a release. */
    void leaveOut(String usersClassPath) {
        lab = ReleaseLoader.withoutAppended(lab, usersClassPath);
    }

    ReleaseApi from(LabContext context) throws IOException, InterruptedException {
        return ReleaseLoader.load(from, context.template(), lab);
    }

    ReleaseApi to(LabContext context) throws IOException, InterruptedException {
        return ReleaseLoader.load(to, context.template(), lab);
    }
}
