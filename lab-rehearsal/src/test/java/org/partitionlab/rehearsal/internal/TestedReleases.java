package org.partitionlab.rehearsal.internal;

import java.io.IOException;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;

/** Two real releases, loaded once for all tests. Maven has to fetch the older one. */
public final class TestedReleases {
    public static final ReleaseApi OLDEST = load("3.9.2");
    public static final ReleaseApi NEWEST = load("4.4.0");

    private TestedReleases() {}

    private static ReleaseApi load(String version) {
        try {
            return Releases.load(version);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
