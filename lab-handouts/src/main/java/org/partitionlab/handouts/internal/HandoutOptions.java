package org.partitionlab.handouts.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.support.internal.LabException;

/**
 * What an instructor chooses.
 *
 * @param title the course's title
 * @param instructor their name, or empty
 * @param paper the PDF's page size
 * @param kafka the release to run on
 * @param pdf whether to write PDF at all
 * @param pdfFont a TrueType font for letters that the PDF's own fonts lack
 * @param hintsOnPaper whether the students' PDFs have the hints
 */
public record HandoutOptions(
        String title,
        String instructor,
        Paper paper,
        KafkaRelease kafka,
        boolean pdf,
        @Nullable Path pdfFont,
        boolean hintsOnPaper) {

    public HandoutOptions {
        if (title.isBlank()) {
            throw new LabException("The course's title is empty.");
        }
        if (pdfFont != null && !Files.isRegularFile(pdfFont)) {
            throw new LabException("There is no font file " + pdfFont + ".");
        }
    }

    public enum Paper {
        A4,
        LETTER
    }
}
