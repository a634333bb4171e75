package org.partitionlab.planner.internal.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.planner.internal.live.ApplyBench.RATE;
import static org.partitionlab.planner.internal.live.ApplyBench.move;

import java.io.IOException;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An apply with no {@code --throttle}. */
@ExtendWith(OnTheModel.class)
class DefaultThrottleTest {

    private static void planToCopy(ApplyBench bench, int megabytes) throws IOException {
        bench.create("orders", "1");
        bench.stage.fill("orders", 0, 1000 * megabytes);
        bench.plan("plan.json", move("orders", 0, 2));
    }

    private static Set<String> everSet(ApplyBench bench) {
        return bench.stage.history().stream()
                .flatMap(moment -> moment.throttles().stream())
                .collect(Collectors.toSet());
    }

    @Test
    void moreThanAGigabyteIsThrottledAndThatIsSaidBeforeTheQuestion(ApplyBench bench) throws IOException {
        planToCopy(bench, 3000);

        String said = bench.apply(bench.plan).succeeded().err();

        assertThat(said)
                .containsSubsequence(
                        "Throttle: 50.0 MB/s for each broker. That is the default, since it copies more than 1 GB.",
                        "Expected time: about 60 s",
                        "Apply this plan")
                .containsPattern("50%  1.5 GB of 3.0 GB, 30 s left  orders \\(1/1\\): 0 of 1")
                .contains("100%  3.0 GB of 3.0 GB  orders (1/1): 1 of 1");
        assertThat(everSet(bench)).contains("2 " + RATE + "=50000000");
        bench.assertNothingIsLeftBut();
    }

    @Test
    void aGigabyteIsNotThrottled(ApplyBench bench) throws IOException {
        planToCopy(bench, 1000);

        assertThat(bench.apply(bench.plan).succeeded().err()).contains("No throttle");
        assertThat(everSet(bench)).isEmpty();
    }

    @Test
    void aJobOfUnknownSizeIsThrottled(ApplyBench bench, ModelCluster model) throws IOException {
        planToCopy(bench, 1);
        model.refused.put(Request.READ_LOG_DIRS, Failure.Kind.NOT_AUTHORISED);

        assertThat(bench.apply(bench.plan).succeeded().err())
                .contains("That is the default, since its size is not known");
        assertThat(everSet(bench)).contains("2 " + RATE + "=50000000");
    }

    @ParameterizedTest
    @EnumSource(names = {"WRITE_THROTTLES", "READ_SETTINGS"})
    void aLoginThatMayNotThrottleStopsBeforeAnythingMoves(Request request, ApplyBench bench, ModelCluster model)
            throws IOException {
        planToCopy(bench, 1001);
        model.refused.put(request, Failure.Kind.NOT_AUTHORISED);
        int moments = model.history().size();

        assertThat(bench.apply(bench.plan).exited(2).err())
                .contains(request.acl, "Nothing was changed", "--throttle none");
        assertThat(model.history()).hasSize(moments);
        assertThat(bench.files()).containsExactly("plan.json");

        bench.apply(bench.plan, ApplyBench.UNTHROTTLED).succeeded();
    }

    @Test
    void aResumedJobThatHadNoThrottleGetsNone(ApplyBench bench) throws IOException {
        planToCopy(bench, 3000);
        bench.killedWhen("reassign"::equals)
                .apply(bench.plan, ApplyBench.UNTHROTTLED)
                .exited(ApplyBench.KILLED);

        bench.apply(bench.plan).succeeded();

        assertThat(everSet(bench)).isEmpty();
    }
}
