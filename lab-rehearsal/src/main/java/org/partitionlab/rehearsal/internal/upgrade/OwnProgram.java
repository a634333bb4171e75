package org.partitionlab.rehearsal.internal.upgrade;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.rehearsal.internal.program.Contract;
import org.partitionlab.rehearsal.internal.program.ProgramReport;
import org.partitionlab.rehearsal.internal.program.Strike;
import org.partitionlab.rehearsal.internal.program.Trial;
import org.partitionlab.rehearsal.internal.run.Finding;

/** The user's own program as it runs through an upgrade. Where none was given, each call does nothing. */
final class OwnProgram implements AutoCloseable {

    private final @Nullable Contract contract;
    private final Notebook notes;
    private @Nullable Trial trial;
    private @Nullable ProgramReport report;

    OwnProgram(@Nullable Contract contract, Notebook notes) {
        this.contract = contract;
        this.notes = notes;
    }

    @Nullable
    Integer port() {
        return contract == null ? null : contract.port();
    }

    /** Gives the stand-in for one of the user's topics another name, if the program is to have that one. */
    TopicGroup clearOfItsTopics(TopicGroup group) {
        return contract != null && contract.topics().contains(group.name())
                ? new TopicGroup(TopicGrouping.STAND_IN + group.name(), group.topic(), group.members())
                : group;
    }

    void start(Cluster cluster, Setup setup) throws IOException, InterruptedException {
        if (contract != null) {
            if (setup.security().hasListener()) {
                notes.remark("Your program connected in plaintext, with no login.");
            }
            trial = cluster.trial(contract, notes.stages());
            trial.start();
        }
    }

    /** Judges all that it was given since the last call, as the work of the present stage. */
    void judgeStage() throws IOException, InterruptedException {
        if (trial != null && report == null) {
            trial.stage(notes.stage(), null, () -> Strike.hit(""));
        }
    }

    /** {@code whole} is whether the upgrade has gone through all its stages. */
    void finish(boolean whole) throws IOException, InterruptedException {
        if (trial != null && report == null) {
            if (!whole) {
                trial.abandon();
            }
            report = trial.finish();
        }
    }

    @Nullable
    ProgramReport report() {
        return report;
    }

    /** The program's findings among the others, the worst first. */
    List<Finding> among(List<Finding> others) {
        if (contract != null && report == null) {
            notes.remark("Your program was not run.");
        }
        return Stream.concat(
                        report == null
                                ? Stream.empty()
                                : report.findings(requireNonNull(contract).manual()).stream(),
                        others.stream())
                .sorted(Comparator.comparing(Finding::severity))
                .toList();
    }

    void copyLogTo(Path output) throws IOException {
        if (trial != null) {
            trial.copyLogTo(output);
        }
    }

    @Override
    public void close() throws IOException {
        if (trial != null) {
            trial.close();
        }
    }
}
