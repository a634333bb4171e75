package org.partitionlab.classroom.internal.marking;

import static java.util.Objects.requireNonNull;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.partitionlab.support.internal.AtomicFile;
import org.partitionlab.support.internal.LabException;

/**
 * The file that {@code --out} names. It is replaced only if it is exactly what the same command wrote before, as when a
 * run was interrupted or late work has come. So nothing that the instructor put there is ever lost.
 */
public final class MarksFile {
    private final Path file;
    private final Path copy;

    /** {@code command} is all that tells one marking from another. A copy of the file is kept under {@code runs}. */
    public MarksFile(Path file, List<String> command, Path runs) {
        this.file = file;
        List<String> parts = new ArrayList<>(command);
        parts.add(file.toAbsolutePath().normalize().toString());
        copy = runs.resolve(".written").resolve(KeptMarks.digest(parts));
    }

    public void requireFree() throws IOException {
        if (Files.exists(file)
                && !(Files.isRegularFile(file) && Files.exists(copy) && Files.mismatch(file, copy) < 0)) {
            throw new LabException(
                    file + " exists already" + (Files.exists(copy) ? ", and was changed after grade wrote it" : "")
                            + ". Choose another name, or delete it first.");
        }
    }

    /** A first run's rows show at once. Earlier marks stay until {@link #finish}, so that an interrupt loses none. */
    public Writer open() throws IOException {
        requireFree();
        Files.createDirectories(requireNonNull(copy.getParent()));
        if (Files.exists(file)) {
            return Sheets.create(draft());
        }
        Files.deleteIfExists(draft());
        Writer writer = new FilterWriter(Sheets.create(file)) {
            @Override
            public void flush() throws IOException {
                super.flush();
                AtomicFile.write(copy, Files.readAllBytes(file));
            }
        };
        writer.flush();
        return writer;
    }

    /** Call it once every row is written. */
    public void finish() throws IOException {
        if (Files.exists(draft())) {
            requireFree();
            AtomicFile.write(file, Files.readAllBytes(draft()));
            Files.move(draft(), copy, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private Path draft() {
        return copy.resolveSibling(copy.getFileName() + ".new");
    }
}
