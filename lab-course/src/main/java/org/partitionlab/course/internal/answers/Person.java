package org.partitionlab.course.internal.answers;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.shell.internal.ClusterControl;

/** Someone who answers a task by hand. Each method is called by the run, and returns when they let it go on. */
public interface Person {
    /**
     * One time that a task hands over.
     *
     * @param call the function of {@code answers.sh} that would be called, and its arguments
     * @param question what to ask, or what to do
     * @param form how the value is written; null if no value is wanted
     * @param files those that the task has just put in their folder
     * @param control what their commands act on
     * @param hasCluster false for a prediction
     * @param validate throws a {@code LabException} for words that are no value of that form
     */
    record Turn(
            List<String> call,
            String question,
            @Nullable String form,
            List<String> files,
            ClusterControl control,
            boolean hasCluster,
            Consumer<List<String>> validate) {}

    /** Where they work. */
    Path folder();

    void show(Entry entry);

    /** The words of their answer, which are none for an action; empty if they have left the task. */
    Optional<List<String>> take(Turn turn);

    /** Lets them use the cluster until they leave. A walkthrough has no verdict. The debrief follows the verdict. */
    void lookAround(@Nullable Verdict verdict, List<Entry> debrief, ClusterControl control);
}
