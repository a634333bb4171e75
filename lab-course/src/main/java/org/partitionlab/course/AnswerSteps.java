package org.partitionlab.course;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.layout.Layout;

/** What a check may know of how an answer went about it: the tools' results, and the layouts on the way. */
final class AnswerSteps {
    private final List<CommandResult> results = new CopyOnWriteArrayList<>();
    private final List<Layout> layouts = new CopyOnWriteArrayList<>();

    void add(CommandResult result, Layout layout) {
        results.add(result);
        add(layout);
    }

    void add(Layout layout) {
        layouts.add(layout);
    }

    List<CommandResult> results() {
        return List.copyOf(results);
    }

    List<Layout> layouts() {
        return List.copyOf(layouts);
    }
}
