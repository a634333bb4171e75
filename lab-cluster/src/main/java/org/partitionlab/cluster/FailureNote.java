package org.partitionlab.cluster;

import java.nio.file.Path;

/** Rides on a failed test's exception, and says what the cluster looked like and where its files are. */
final class FailureNote extends Exception {
    private static final long serialVersionUID = 1L;

    FailureNote(LabCluster cluster, boolean kept) {
        super(
                "The cluster when the test failed:\n" + layout(cluster) + "Its settings and log directories "
                        + (kept ? "are kept in " : "were in ") + cluster.folder()
                        + (kept ? "" : " (keepDataOnFailure = true keeps them)") + "\nKafka's own log: " + log(),
                null,
                false,
                false);
    }

    private static String layout(LabCluster cluster) {
        try {
            return cluster.layout().grid();
        } catch (RuntimeException e) {
            return "(no layout: " + e.getMessage() + ")\n";
        }
    }

    /** The library brings no logging back end, so it knows the file only where the JDK's own logging writes one. */
    private static String log() {
        String file = java.util.logging.LogManager.getLogManager().getProperty("java.util.logging.FileHandler.pattern");
        return file == null || file.contains("%")
                ? "wherever your SLF4J back end writes."
                : Path.of(file).toAbsolutePath().toString();
    }
}
