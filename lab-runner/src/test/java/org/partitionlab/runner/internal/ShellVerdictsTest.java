package org.partitionlab.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Verdict;

/** What an {@code answers.sh} gets from the worker, for task 3 of 03-alter. {@code ShellAnswersTest} has more. */
class ShellVerdictsTest {
    private static final String RIGHT = """
            # 주석
            keyMoves() {
                if [ $(($1 % $2)) -ne $(($1 % $3)) ]; then echo true; else echo false; fi
            }
            """;

    @RegisterExtension
    static final SharedRunner RUNNER = new SharedRunner();

    @TempDir
    Path folder;

    private Verdict verdictOn(byte[] script, Job job) throws Exception {
        Path file = Files.write(folder.resolve("answers.sh"), script);
        return Course.ran(RUNNER.run(job.withScript(file).pinned()))
                .tasks()
                .get(0)
                .verdict();
    }

    private Job untouchedJava() {
        return Job.tasks(AlterAnswer.ALTER, AlterAnswer.ALTER.stub(), folder.resolve("run"))
                .only(3);
    }

    private Verdict verdictOn(String script) throws Exception {
        return verdictOn(script.getBytes(UTF_8), untouchedJava());
    }

    @Test
    void aFileFromAWindowsEditorIsDone() throws Exception {
        assertThat(verdictOn("\uFEFF" + RIGHT.replace("\n", "\r\n"))).isEqualTo(Verdict.DONE);
    }

    @Test
    void aFunctionThatHangsIsWrong() throws Exception {
        Verdict verdict = verdictOn(
                "keyMoves() { tail -f /dev/null; }".getBytes(UTF_8),
                untouchedJava().withAnswerSeconds(6));

        assertThat(verdict.causedBy(Verdict.Kind.ANSWER_TIMED_OUT))
                .as("%s", verdict)
                .isTrue();
        assertThat(verdict.location()).endsWith("answers.sh");
    }

    @Test
    void aJavaMethodThatIsFilledInWins() throws Exception {
        Job wrongJava = AlterAnswer.job(folder, 3, AlterAnswer.RULE + "{ return false; }");

        assertThat(verdictOn(RIGHT.getBytes(UTF_8), wrongJava).outcome()).isEqualTo(Outcome.WRONG);
    }
}
