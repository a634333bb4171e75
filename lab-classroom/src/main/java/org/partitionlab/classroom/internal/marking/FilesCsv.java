package org.partitionlab.classroom.internal.marking;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes what became of every file of the input. A name that ends in a slash stands for all in that folder. */
public final class FilesCsv implements Closeable {
    private final CSVPrinter csv;

    /** Starts with what belongs to no student. */
    public FilesCsv(Path file, List<FileUse> strays) throws IOException {
        csv = new CSVPrinter(Files.newBufferedWriter(file).append('\uFEFF'), CSVFormat.RFC4180);
        csv.printRecord("student", "file", "used for", "why not");
        add("", strays);
    }

    public void add(String student, List<FileUse> files) throws IOException {
        for (FileUse file : files) {
            csv.printRecord(
                    MarksCsv.safe(student),
                    MarksCsv.safe(file.path()),
                    String.join(" ", file.exercises()),
                    file.reason().map(Reason::words).orElse(""));
        }
        csv.flush();
    }

    @Override
    public void close() throws IOException {
        csv.close();
    }
}
