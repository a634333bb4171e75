package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.runner.internal.AlterAnswer.GROW;

import java.nio.file.Path;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Verdict;

/** An answer that solves its task, and does one more thing. {@code JudgeTest} has the rules as a table. */
class DamageIT {

    @RegisterExtension
    static final SharedRunner RUNNER = new SharedRunner();

    @TempDir
    Path folder;

    private Verdict after(String code) throws Exception {
        String solved = "lab.run(\"kafka-topics.sh --alter --topic orders --partitions 7\");";
        String helpers = """
            static void plan(org.partitionlab.course.Lab lab, String replicas) {
                lab.writeFile("p.json", "{'version':1,'partitions':[{'topic':'orders','partition':0,'replicas':[%s]}]}"
                        .replace('\\'', '"').formatted(replicas));
                lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file p.json").orThrow();
                lab.awaitReassignments();
            }
            static void trim(org.partitionlab.course.Lab lab) {
                lab.writeFile("d.json", "{'version':1,'partitions':[{'topic':'orders','partition':0,'offset':2}]}"
                        .replace('\\'', '"'));
                lab.run("kafka-delete-records.sh --offset-json-file d.json").orThrow();
            }
            static void setAndRemove(org.partitionlab.course.Lab lab, String key, String value) {
                    set(lab, "--topic orders --add-config " + key + "=" + value);
                    set(lab, "--topic orders --delete-config " + key);
                }
                static void set(org.partitionlab.course.Lab lab, String how) {
                lab.run("kafka-configs.sh --alter " + how).orThrow();
            }""";
        Job job = AlterAnswer.job(folder, 1, GROW + "{" + solved + code + "}" + helpers);
        return Course.ran(RUNNER.run(job)).tasks().get(0).verdict();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        lab.produce("orders", "k", "v"); | wrote to orders-
        trim(lab); | deleted the oldest records of orders-0: its first offset went from 0 to 2
        lab.produce("ordres", "k", "v"); | left a new topic, ordres
        plan(lab, "2"); plan(lab, "1"); | had the replicas [1], and your answer reassigned it to [2]
        setAndRemove(lab, "retention.ms", "1"); | set retention.ms=1 on topic orders
        set(lab, "--client shop --add-config producer_byte_rate=9"); | left a quota for {client-id=shop}
        """)
    void isWrongAndIsToldWhy(String code, String reason) throws Exception {
        Verdict verdict = after(code);

        assertThat(verdict.outcome()).as("%s", verdict).isEqualTo(Outcome.WRONG);
        assertThat(verdict.reason()).contains(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lab.consume(\"orders\");",
                "lab.run(\"kafka-console-consumer.sh --topic orders --from-beginning --max-messages 1\");",
                "lab.run(\"kafka-topics.sh --create --topic trial\");"
                        + "lab.run(\"kafka-topics.sh --delete --topic trial\");"
            })
    void thatLeavesNoTraceIsDone(String code) throws Exception {
        assertThat(after(code)).isEqualTo(Verdict.DONE);
    }
}
