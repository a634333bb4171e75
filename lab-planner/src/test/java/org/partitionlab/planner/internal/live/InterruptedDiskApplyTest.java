package org.partitionlab.planner.internal.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.planner.internal.live.ApplyBench.move;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.planner.internal.live.InterruptedApplyTest.Ending;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;

/** Kills an apply that moves between brokers and disks before each of its requests, and ends it in each way. */
@ExtendWith(OnTheModel.class)
@OnTheModel.TwoDisks
class InterruptedDiskApplyTest {

    /** Slow enough for a kill to find copies in flight. */
    private static final Pace PACE = new Pace(OptionalLong.of(400_000), 20, Duration.ofMinutes(1));

    private static final List<String> BEFORE = List.of("a-0 1:0", "a-0 2:0", "a-1 2:1", "a-1 3:0", "b-0 3:1");
    private static final List<String> AFTER = List.of("a-0 1:1", "a-0 4:1", "a-1 2:0", "a-1 3:0", "b-0 4:1");

    private static void setUp(ApplyBench bench) throws IOException {
        bench.create("a", "1:2,2:3");
        bench.create("b", "3");
        bench.somebodyPlaces(
                bench.wish("a", 0, 1, 0),
                bench.wish("a", 0, 2, 0),
                bench.wish("a", 1, 2, 1),
                bench.wish("a", 1, 3, 0),
                bench.wish("b", 0, 3, 1));
        List<Move> moves = List.of(move("a", 0, 1, 4), move("a", 1, 2, 3), move("b", 0, 4));
        moves.forEach(move -> bench.stage.fill(move.topic(), move.partition(), 100));
        bench.plan(new Plan(
                moves,
                List.of(
                        bench.wish("a", 0, 1, 1),
                        bench.wish("a", 0, 4, 1),
                        bench.wish("a", 1, 2, 0),
                        bench.wish("b", 0, 4, 1))));
    }

    static int requestsOn(ApplyBench bench) throws IOException {
        setUp(bench);
        AtomicInteger count = new AtomicInteger();
        bench.before(request -> count.incrementAndGet()).apply(bench.plan, PACE).succeeded();
        assertThat(bench.disks()).isEqualTo(AFTER);
        return count.get();
    }

    static Stream<Arguments> everyStep(int requests) {
        return IntStream.range(0, requests)
                .boxed()
                .flatMap(step -> Stream.of(Ending.values()).map(ending -> Arguments.of(step, ending)));
    }

    private static int requests;

    @BeforeAll
    static void count(@TempDir Path folder) throws IOException {
        requests = requestsOn(new ApplyBench(new ModelCluster(2), folder));
    }

    static Stream<Arguments> steps() {
        return everyStep(requests);
    }

    @ParameterizedTest
    @MethodSource("steps")
    void oneCommandEndsTheJobAndLeavesNoThrottleOfEitherKind(int step, Ending ending, ApplyBench bench)
            throws IOException {
        play(bench, step, ending);
    }

    static void play(ApplyBench bench, int step, Ending ending) throws IOException {
        setUp(bench);
        AtomicInteger left = new AtomicInteger(step);
        bench.killedWhen(request -> left.getAndDecrement() == 0).apply(bench.plan, PACE);

        if (ending == Ending.RESUME) {
            bench.apply(bench.plan, PACE, false).succeeded();
            assertThat(bench.disks()).isEqualTo(AFTER);
        } else if (ending == Ending.ROLL_BACK && Files.exists(bench.rollback)) {
            bench.apply(bench.rollback, PACE).succeeded();
            assertThat(bench.disks()).isEqualTo(BEFORE);
        } else {
            bench.abandon(bench.plan).succeeded();
            assertThat(bench.disks())
                    .hasSameSizeAs(BEFORE)
                    .allMatch(replica -> BEFORE.contains(replica) || AFTER.contains(replica));
        }
        bench.assertNothingIsLeftBut();
    }
}
