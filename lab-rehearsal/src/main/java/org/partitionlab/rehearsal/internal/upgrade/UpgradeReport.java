package org.partitionlab.rehearsal.internal.upgrade;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.partitionlab.rehearsal.internal.program.ProgramReport;
import org.partitionlab.rehearsal.internal.run.Finding;
import org.partitionlab.support.internal.AtomicFile;
import org.partitionlab.support.internal.JsonFormat;

/**
 * What a rehearsal found: the contents of {@code upgrade.json}.
 *
 * @param format the version of this file format
 * @param from the older release
 * @param to the newer one
 * @param controller which settings the controller had, as a sentence
 * @param topics how many of the user's topics were rehearsed
 * @param topicKinds how many stood in for them
 * @param stages those that were begun, in order
 * @param findings the worst first
 * @param ignoredKeys the user's keys that the newer release does not know
 * @param changedDefaults those that the user's cluster relies on
 * @param pointOfNoReturn a sentence or two
 * @param records what became of the traffic; null if there was none
 * @param program how the user's own program fared; null if none was given
 * @param input every key, topic and variable that was given, with what was done with it
 * @param remarks what else limits the result, in sentences
 */
public record UpgradeReport(
        int format,
        String from,
        String to,
        String controller,
        int topics,
        int topicKinds,
        List<String> stages,
        List<Finding> findings,
        List<IgnoredKey> ignoredKeys,
        List<ChangedDefault> changedDefaults,
        String pointOfNoReturn,
        @Nullable Records records,
        @Nullable ProgramReport program,
        List<Use> input,
        List<String> remarks) {
    static final JsonFormat<UpgradeReport> JSON = new JsonFormat<>("a report of an upgrade", 2, UpgradeReport.class);

    /** A setting of a {@code broker} or a {@code topic} that nobody set, and that has another value now. */
    public record ChangedDefault(String owner, String key, String was, String now) {}

    /** As counted after that stage. The counts are null if the topics could not be read to their ends. */
    public record Records(
            String stage,
            int acknowledged,
            @Nullable Integer lost,
            @Nullable Integer doubled) {}

    /** Keys or topics with which the same was done. {@code why} is empty for those rehearsed just as given. */
    public record Use(Part part, boolean rehearsed, String why, List<String> names) {}

    public int exitStatus() {
        if (findings.stream().anyMatch(finding -> finding.severity() != Finding.Severity.NOTE)) {
            return 1;
        }
        return program == null ? 0 : program.exitStatus();
    }

    public String text() {
        return new UpgradePage(this, false).text();
    }

    public void write(Path folder) throws IOException {
        JSON.write(folder.resolve("upgrade.json"), this);
        AtomicFile.write(folder.resolve("upgrade.html"), new UpgradePage(this, true).html());
    }
}
