package org.partitionlab.rehearsal.internal;

import java.io.IOException;
import org.partitionlab.cluster.internal.release.ReleaseLoader;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.inside.InsideRelease;

/** Loads what the lab can ask of a release. */
public final class Releases {

    private Releases() {}

    /** From a version, or the folder of an unpacked Kafka. */
    public static ReleaseApi load(String release) throws IOException, InterruptedException {
        return ReleaseLoader.of(release).create(ReleaseApi.class, InsideRelease.class);
    }
}
