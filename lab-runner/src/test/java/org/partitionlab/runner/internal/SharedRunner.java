package org.partitionlab.runner.internal;

import java.io.IOException;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.partitionlab.support.internal.JavaCommand;

/** One worker JVM for the tests of a class. */
final class SharedRunner implements BeforeAllCallback, AfterAllCallback {
    private SourceCompiler compiler;
    private Runner runner;

    JobResult run(Job job) throws IOException, InterruptedException {
        return runner.run(job);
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
