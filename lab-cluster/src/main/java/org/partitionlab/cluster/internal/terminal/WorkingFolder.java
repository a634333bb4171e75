package org.partitionlab.cluster.internal.terminal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The folder that a command's file names are relative to. The terminal reads anywhere, and writes only here. */
public record WorkingFolder(Path path) {

    public Path readable(String name) throws Refusal {
        Path file = resolve(name);
        if (!Files.isRegularFile(file)) {
            throw new Refusal("there is no file " + name + ". " + contents());
        }
        return file;
    }

    public Path writable(String name) throws Refusal, IOException {
        Path file = resolve(name);
        if (!file.startsWith(path) || file.equals(path)) {
            throw new Refusal(name + " is outside the working folder. Use a plain name, such as plan.json.");
        }
        Files.createDirectories(requireNonNull(file.getParent()));
        return file;
    }

    private Path resolve(String name) throws Refusal {
        try {
            return path.resolve(name).normalize();
        } catch (InvalidPathException e) {
            throw new Refusal(name + " is not a file name: " + e.getReason() + ".");
        }
    }

    private String contents() {
        String[] names = path.toFile().list();
        return names == null || names.length == 0
                ? "The working folder is empty."
                : "The working folder has " + Stream.of(names).sorted().collect(joining(", ")) + ".";
    }
}
