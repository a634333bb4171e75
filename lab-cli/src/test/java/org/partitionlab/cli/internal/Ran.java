package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.partitionlab.cli.internal.common.LabContext;
import org.partitionlab.support.internal.JavaCommand;

/** One command of {@code ./lab}, run in this JVM. */
record Ran(int status, String out, String err) {

    static Ran lab(Object... args) {
        return with(LabContext.fromLauncher(), args);
    }

    /** On another course than the checkout's. */
    static Ran in(Path course, Object... args) {
        return with(new LabContext(course, course, InputStream.nullInputStream(), false, false, false), args);
    }

    private static Ran with(LabContext context, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = LabCommand.commandLine(context)
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Ran(status, out.toString(), err.toString());
    }

    /** In a JVM of its own, which a test may kill. */
    static Process spawn(Path log, Object... args) throws IOException {
        List<String> command = JavaCommand.with(JavaCommand.ownClassPath());
        command.add(LabCommand.class.getName());
        Stream.of(args).map(String::valueOf).forEach(command::add);
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    Ran succeeded() {
        assertThat(status).as("%s%s", out, err).isZero();
        return this;
    }
}
