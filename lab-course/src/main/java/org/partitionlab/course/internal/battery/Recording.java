package org.partitionlab.course.internal.battery;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.partitionlab.course.internal.judge.Condition;
import org.partitionlab.course.internal.judge.Evidence;
import org.partitionlab.course.internal.judge.Judge;
import org.partitionlab.course.internal.judge.JudgedRun;
import org.partitionlab.course.internal.judge.Permits;

/**
 * One run of a solution that was DONE, with all that judged it.
 *
 * @param afterCalls the index of the state that each of its calls left
 * @param beganCalm false if it began with no quorum or a fault of the network, under which few acts can be done
 */
public record Recording(
        Evidence evidence, Permits permits, List<Condition> conditions, List<Integer> afterCalls, boolean beganCalm) {

    /** What a student would be told of this other evidence; none if it would not be WRONG for its harm. */
    Optional<String> reasonAgainst(Evidence other) {
        var run = new JudgedRun(other, permits);
        return Judge.harmIn(run)
                .map(Judge.Harm::reason)
                .or(() -> conditions.stream()
                        .flatMap(condition -> condition.breachIn(run).stream())
                        .findFirst());
    }

    /** Before the answer, after each call that changed something, and after the answer: each with its state's index. */
    Map<Integer, Integer> positions() {
        Map<Integer, Integer> positions = new TreeMap<>(beganCalm ? Map.of(0, 0) : Map.of());
        for (int call = 1; beganCalm && call < afterCalls.size(); call++) {
            if (!positions.containsValue(afterCalls.get(call - 1))) {
                positions.put(call, afterCalls.get(call - 1));
            }
        }
        positions.put(Insertion.AFTER_THE_ANSWER, evidence.states().size() - 1);
        return positions;
    }

    boolean mustBeThrottled(String topic) {
        return conditions.stream()
                .anyMatch(condition -> condition instanceof Condition.Throttled limit
                        && limit.topic().equals(topic));
    }
}
