package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.support.internal.JavaCommand;

/** One worker JVM for the tests of a class. */
final class SharedRunner implements BeforeAllCallback, AfterAllCallback {
    private SourceCompiler compiler;
    private Runner runner;

    JobResult run(Job job) throws IOException, InterruptedException {
        return runner.run(job);
    }

    /** Runs the job with each seed, and requires that every section is DONE. */
    void requireDone(Job job) throws IOException, InterruptedException {
        for (Job seeded : Course.withEachSeed(job)) {
            RunRecord run = Course.ran(run(seeded));
            assertThat(run.sections())
                    .extracting(Section::verdict)
                    .as("%s, seed %d", job.exercise().display(job.answers()), run.seed())
                    .containsOnly(Verdict.DONE);
        }
    }

    @Override
    public void beforeAll(ExtensionContext context) throws IOException {
        compiler = new SourceCompiler();
        runner = new Runner(compiler, JavaCommand.ownClassPath());
    }

    @Override
    public void afterAll(ExtensionContext context) throws IOException {
        runner.close();
        compiler.close();
    }
}
