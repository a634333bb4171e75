package org.partitionlab.support.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;

/** File-tree chores. */
public final class Folders {
    private Folders() {}

    /** Deletes a folder and all that is in it, if it exists. Links are removed, not followed. */
    public static void delete(Path folder) throws IOException {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }

    /** In order of name; none if it is no folder. Hidden files are left out: macOS and editors leave them about. */
    public static Stream<Path> entries(Path folder) {
        return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(name -> !name.startsWith("."))
                .sorted()
                .map(folder::resolve);
    }

    /** Makes the folder exist, and be empty. */
    public static Path fresh(Path folder) throws IOException {
        delete(folder);
        return Files.createDirectories(folder);
    }

    /** A path as short as it can be from where the user stands. */
    public static String display(Path path) {
        Path here = Path.of("").toAbsolutePath();
        Path absolute = path.toAbsolutePath().normalize();
        return (absolute.startsWith(here) && !absolute.equals(here) ? here.relativize(absolute) : absolute).toString();
    }
}
