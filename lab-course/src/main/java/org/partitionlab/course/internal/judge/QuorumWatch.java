package org.partitionlab.course.internal.judge;

import java.util.ArrayList;
import java.util.List;
import org.partitionlab.cluster.Controllers;

/** Follows the controllers, whose comings and goings the history does not hold. It looks after each call. */
final class QuorumWatch {
    private final Controllers controllers;
    private List<Integer> running;
    private boolean majority;
    private List<Integer> voters;

    QuorumWatch(Controllers controllers) {
        this.controllers = controllers;
        running = runningNow();
        majority = controllers.hasQuorum();
        voters = majority ? controllers.voters() : List.of();
    }

    /** What has changed since the last look. */
    List<Change> look() {
        List<Change> changes = new ArrayList<>();
        List<Integer> now = runningNow();
        boolean majorityNow = controllers.hasQuorum();
        List<Integer> votersNow = majorityNow ? controllers.voters() : voters;
        for (int id : controllers.ids()) {
            if (running.contains(id) != now.contains(id)) {
                changes.add(
                        now.contains(id)
                                ? new Change.ControllerStarted(id)
                                : new Change.ControllerStopped(id, majority && !majorityNow));
            }
            if (voters.contains(id) && !votersNow.contains(id)) {
                changes.add(new Change.VoterRemoved(id));
            }
        }
        running = now;
        majority = majorityNow;
        voters = votersNow;
        return changes;
    }

    private List<Integer> runningNow() {
        return controllers.ids().stream().filter(controllers::isRunning).toList();
    }
}
