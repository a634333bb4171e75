package org.partitionlab.course.internal.judge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.kafka.common.Uuid;

/** What is whose on one cluster, from one run of an answer to the next. */
public final class Belongings {
    /** The text that the task's running applications give with their commits. */
    public static final String TASKS_COMMIT = "committed by the task";

    /** The topics that the answer made to try something, by id. */
    final Set<Uuid> answersTopics = new HashSet<>();

    /** The groups whose first commit was the answer's. */
    final Set<String> answersGroups = new HashSet<>();

    /** For each topic that the task goes on writing to, whether a value is one of its own. */
    final Map<String, Predicate<String>> tasksValues = new HashMap<>();

    public void taskWritesTo(String topic, Predicate<String> isOwnValue) {
        tasksValues.put(topic, isOwnValue);
    }

    /** From now on the group is the task's, whoever used its name before. */
    public void taskCommitsFor(String group) {
        answersGroups.remove(group);
    }
}
