package org.partitionlab.rehearsal.internal.upgrade;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.run.Finding;

/** A rehearsal after its first stage, which needs no cluster. */
record Checked(Optional<Setup> setup, Notebook notes) {
    static Checked of(ReleaseApi from, ReleaseApi to, UserCluster user) {
        Notebook notes = new Notebook(new Account(user), new Advisor(to, user.toolOptions()), line -> {});
        return new Checked(new InputCheck(from, to, user, notes).run(), notes);
    }

    static UserCluster.Topics topics(List<TopicGroup> groups) {
        return new UserCluster.Topics(
                groups.stream().collect(Collectors.toMap(TopicGroup::name, TopicGroup::topic)), List.of(), false);
    }

    List<Finding> findings() {
        return notes.findings();
    }

    List<UpgradeReport.Use> uses() {
        return notes.account().uses();
    }
}
