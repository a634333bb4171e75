package org.partitionlab.playground.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Optional;
import org.partitionlab.cluster.internal.shell.Streams;

/** Runs piped input as the playground's commands. */
public final class PlaygroundScript {
    private PlaygroundScript() {}

    /** Every line runs, also after one has failed. Says whether all succeeded. */
    public static boolean run(Playground playground, InputStream script, OutputStream out, OutputStream err)
            throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(script, UTF_8));
        CommandAssembler assembler = new CommandAssembler();
        Streams streams = new Streams(InputStream.nullInputStream(), out, err);
        boolean succeeded = true;
        int number = 0;
        for (String line = ""; line != null && !playground.ended(); ) {
            line = lines.readLine();
            number += line == null ? 0 : 1;
            Optional<String> command = line == null ? assembler.rest() : assembler.add(line);
            if (command.isPresent() && playground.run(command.get(), streams) != 0) {
                new PrintStream(err, true, UTF_8).println("lab: the command that ends on line " + number + " failed.");
                succeeded = false;
            }
        }
        return succeeded;
    }
}
