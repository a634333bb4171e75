package org.partitionlab.planner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.partitionlab.planner.internal.Samples.state;
import static org.partitionlab.planner.internal.Samples.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.lint.Lint;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.planner.internal.read.StateText;
import org.partitionlab.planner.internal.solve.PlanRequest;
import org.partitionlab.planner.internal.solve.Planner;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.UserText;

/** States and plans in the shapes that people paste. */
class InputsTest {
    private static final String BASE = "[[1, 2], [2, 3], [3, 1], [1, 3], [2, 1], [3, 2]]";

    private static String replicas(ClusterState state) {
        return state.layout().partitions().stream()
                .map(Partition::replicas)
                .toList()
                .toString();
    }

    private static Planner.Proposal plan(ClusterState state, OptionalInt factor, Integer... brokers) {
        return Planner.plan(
                state, new PlanRequest(List.of(brokers), List.of(), factor, Map.of(), PlanRequest.Leaders.KEEP));
    }

    private static Lint lint(String plan, ClusterState state) {
        return Lint.of(PlanText.read(plan, "plan"), state, List.of(), Map.of());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "describe-0.10.txt |",
                "describe-2.4.txt |",
                "describe-4.x-elr-empty.txt |",
                "describe-blog-prompt.txt |",
                "describe-2.8-throttle-configs.txt | Leftover throttle on topics: orders",
                "describe-confluent-observers.txt | not honoured",
                "describe-rows-only.txt | Completeness cannot be checked",
                "describe-leader-none.txt | no leader to copy from: orders-1, orders-5",
                "describe-leader-minus1.txt | no leader to copy from: orders-1, orders-5",
                "plan-canonical.json |",
                "plan-generate-output.json | Current block",
                "plan-execute-output.json | the rollback, not the target",
                "plan-string-ids.json | numbers in quotes",
                "plan-smart-quotes.json | curly quotes",
                "plan-trailing-comma.json | trailing comma",
                "plan-blog-table-cell.json | text before the JSON",
                "pair-generate-add-broker.txt | Current block"
            })
    void eachShapeAndItsKinGiveTheSameState(String file, String warning) throws IOException {
        String text = text(file);
        List<byte[]> kin = List.of(
                text.getBytes(UTF_8),
                ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
                ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE),
                text.replace("\n", "\r").getBytes(StandardCharsets.UTF_16),
                text.replace("\t", " \u00A0 ").replace("\n", "  \n\n").getBytes(UTF_8),
                ("Here is our Topic: see below\n```\nme@box:~$ ./describe\n" + text + "\nme@box:~$ \n```\nThanks!")
                        .getBytes(UTF_8));
        for (byte[] bytes : kin) {
            assertThat(replicas(StateText.read(UserText.read(new ByteArrayInputStream(bytes), file), file)))
                    .isEqualTo(BASE);
        }

        Planner.Proposal proposal = plan(state(file), OptionalInt.empty(), 1, 2, 3, 4);
        Layout before = proposal.state().layout();
        assertThat(PlanSummary.copies(proposal.plan(), before)).isEqualTo(3);
        assertThat(PlanSummary.leaderChanges(proposal.plan(), before)).isZero();
        assertThat(PlanSummary.copies(
                        plan(state(file), OptionalInt.empty(), 1, 2).plan(), before))
                .isEqualTo(4);
        assertThat(PlanSummary.copies(
                        plan(state(file), OptionalInt.of(3), 1, 2, 3).plan(), before))
                .isEqualTo(6);
        assertThat(String.join("\n", proposal.warnings()))
                .contains(warning == null ? "__consumer_offsets is not in the input" : warning);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "bad-duplicate-replica.json | orders-2: duplicate replica: broker 3",
                "bad-partition-twice.json | orders-3: it is listed twice",
                "bad-empty-replicas.json | orders-4",
                "bad-logdirs-length.json | orders-0: log_dirs",
                "bad-two-documents.json | line 2: a second JSON document",
                "bad-truncated-rows.txt | orders-4, orders-5",
                "describe-reassigning.txt | in flight for orders-0, orders-1"
            })
    void aFaultyStateIsRefusedByName(String file, String cause) {
        assertThatThrownBy(() -> plan(state(file), OptionalInt.empty(), 1, 2, 3, 4))
                .isInstanceOf(LabException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "describe-2.4.txt",
                "describe-4.x-elr-empty.txt",
                "plan-canonical.json",
                "pair-generate-add-broker.txt"
            })
    void aPasteThatIsCutAnywhereIsRefusedOrStillRight(String file) {
        String text = text(file);
        for (int cut = 1; cut < text.length(); cut++) {
            for (String part : List.of(text.substring(0, cut), text.substring(cut))) {
                try {
                    ClusterState state = StateText.read(part, file);
                    assertThat(replicas(state).equals(BASE)
                                    || state.warnings().toString().contains("Proposed")
                                    || !part.contains("Current") && file.startsWith("pair"))
                            .as(part)
                            .isTrue();
                } catch (LabException refused) {
                    assertThat(refused).hasMessageStartingWith(file);
                }
            }
        }
    }

    @Test
    void aTopicThatIsBeingDeletedIsLeftOut() {
        Planner.Proposal proposal = plan(state("describe-marked-for-deletion.txt"), OptionalInt.empty(), 1, 2, 3, 4);

        assertThat(proposal.plan().moves()).isEmpty();
        assertThat(proposal.warnings()).contains("Left out, because they are marked for deletion: orders.");
    }

    @Test
    void observersAreNotUnderReplicated() {
        assertThat(Samples.health(state("describe-confluent-observers.txt"))).isEmpty();
        assertThat(Samples.health(state("describe-leader-none.txt")))
                .anyMatch(finding -> finding.startsWith("Under-replicated: orders-0"));
    }

    @Test
    void deepNestingIsRefused() {
        assertThatThrownBy(() -> PlanText.read("{\"partitions\":" + "[".repeat(100_000), "deep"))
                .hasMessageContaining("nested more than 20 deep");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "plan-string-ids.json",
                "plan-smart-quotes.json",
                "plan-trailing-comma.json",
                "plan-blog-table-cell.json"
            })
    void lintReadsWhatKafkaWouldRefuseAndFailsIt(String file) {
        assertThat(PlanText.read(text(file), file).plan().moves()).hasSize(6);
        assertThat(lint(text(file), null).fatal()).isTrue();
    }

    @Test
    void lintSetsAProposalBesideTheFewestCopies() {
        Lint lint = lint(text("pair-generate-add-broker.txt"), state("pair-generate-add-broker.txt"));

        assertThat(lint.fatal()).isFalse();
        assertThat(lint.cost()).contains("makes 8 copies and changes 6 preferred leaders", "3 copies, changing 0");
    }

    @Test
    void lintNamesEveryFaultAtOnce() {
        String plan = new Plan(List.of(
                        new Move("orders", 0, List.of(1)),
                        new Move("orders", 1, List.of(3, 2)),
                        new Move("orders", 2, List.of(3, 3)),
                        new Move("orders", 3, List.of(1, 9)),
                        new Move("orders", 4, List.of(2, 1, 3)),
                        new Move("orders", 10, List.of(1, 3)),
                        new Move("other", 0, List.of(1, 3))))
                .json();

        Lint lint = Lint.of(
                PlanText.read(plan, "plan"),
                state("describe-2.8-throttle-configs.txt"),
                List.of(1, 2, 3),
                Map.of(1, "a", 2, "b", 3, "b"));

        assertThat(lint.findings().stream().filter(Finding::fatal).map(Finding::subject))
                .containsExactly("orders-0", "orders-2", "orders-3", "orders-10", "other-0");
        assertThat(lint.text())
                .contains(
                        "below min.insync.replicas=2",
                        "orders-1: rack clash",
                        "orders-4: the replication factor changes",
                        "Skew afterwards");
        assertThat(lint(new Plan(List.of(new Move("orders", 1, List.of(3, 2)))).json(), state("describe-2.4.txt"))
                        .text())
                .contains("orders-1: needless leader change", "0 errors");
        assertThat(lint(
                                new Plan(List.of(new Move("orders", 1, List.of(2, 1)))).json(),
                                state("describe-leader-none.txt"))
                        .text())
                .contains("error    orders-1: it has no leader to copy from");
    }

    @Test
    void lintCountsTheTopicsThatAPlanNeedNotChange() {
        List<Partition> partitions = new ArrayList<>(List.of(Partition.of("single", 0, List.of(1))));
        IntStream.range(0, 3).forEach(number -> partitions.add(Partition.of("triple", number, List.of(1))));
        ClusterState state = ClusterState.of(partitions, List.of());

        Lint lint = lint(plan(state, OptionalInt.empty(), 1, 2).plan().json(), state);

        assertThat(lint.cost()).contains("makes 2 copies", "1, 2: 2 copies");
    }
}
