package org.partitionlab.classroom.internal.authoring;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.partitionlab.course.internal.battery.ActTable;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.Phrases;

/** Tells an author how their tasks fared against the batteries of acts, and what each task lets through. */
public final class ActTableText {
    private ActTableText() {}

    /** Empty if no task was DONE. */
    public static String of(String unit, List<ActTable.Cell> cells) {
        if (cells.isEmpty()) {
            return "";
        }
        long tasks = cells.stream().map(ActTable.Cell::task).distinct().count();
        StringBuilder text = new StringBuilder(ConsoleText.wrap(
                "%s: %s by %d acts. %d of the %d cells apply, with %d splices in all, and %d %s misjudged."
                        .formatted(
                                unit,
                                Phrases.count(tasks, "task", "tasks"),
                                cells.size() / tasks,
                                cells.stream()
                                        .filter(cell -> cell.splices() > 0)
                                        .count(),
                                cells.size(),
                                cells.stream().mapToInt(ActTable.Cell::splices).sum(),
                                misjudged(cells),
                                misjudged(cells) == 1 ? "is" : "are"),
                0));
        Map<List<Object>, List<String>> allowed = new LinkedHashMap<>();
        cells.forEach(cell -> cell.exceptions()
                .forEach(reason -> allowed.computeIfAbsent(List.of(cell.task(), reason), unused -> new ArrayList<>())
                        .add(cell.act())));
        allowed.forEach((why, acts) -> text.append(ConsoleText.wrap(
                "Task " + why.get(0) + " lets an answer " + String.join("; ", acts) + ". " + why.get(1), 4)));
        return text + "\n";
    }

    private static int misjudged(List<ActTable.Cell> cells) {
        return cells.stream().mapToInt(cell -> cell.misjudged().size()).sum();
    }
}
