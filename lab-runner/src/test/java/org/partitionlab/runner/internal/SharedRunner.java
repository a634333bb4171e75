package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.support.internal.JavaCommand;

/** One worker JVM, and so one warm cluster, for all test classes of a run. */
final class SharedRunner implements BeforeAllCallback {
    private Runner runner;

    /** JUnit closes it when the last class has ended. */
    private record Kept(SourceCompiler compiler, Runner runner) implements AutoCloseable {
        @Override
        public void close() throws IOException {
            try (compiler) {
                runner.close();
            }
        }
    }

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
        ExtensionContext.Store store = context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL);
        if (store.get(Kept.class) == null) {
            SourceCompiler compiler = new SourceCompiler();
            store.put(Kept.class, new Kept(compiler, new Runner(compiler, JavaCommand.ownClassPath())));
        }
        runner = store.get(Kept.class, Kept.class).runner;
    }
}
