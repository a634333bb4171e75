package org.partitionlab.cli.internal.shell;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.support.internal.LabException;

/**
 * Prints the class path for {@code ./lab up --kafka-version}, on which {@code start.sh} then starts the command. So
 * the nodes and the tools are all of that release.
 */
public final class ReleaseClassPath {
    private ReleaseClassPath() {}

    public static void main(String[] args) throws InterruptedException {
        try {
            List<Path> entries = new KafkaRelease(args[0]).classPath();
            System.out.println(entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        } catch (LabException | IOException e) {
            System.err.println("lab: --kafka-version: " + e.getMessage());
            System.exit(2);
        }
    }
}
