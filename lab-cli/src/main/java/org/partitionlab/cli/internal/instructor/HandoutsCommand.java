package org.partitionlab.cli.internal.instructor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.handouts.internal.HandoutOptions;
import org.partitionlab.handouts.internal.Handouts;
import org.partitionlab.support.internal.Folders;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "handouts",
        description = "Run the exercises, and write student and instructor handouts from those runs.",
        footer = {"", "Example:", "  ./lab handouts 3 6 --title 'Kafka for operators' --paper letter"})
public final class HandoutsCommand extends Subcommand {
    @Parameters(paramLabel = "EXERCISE", description = "As 3, 03, alter or 03-alter. Default: all.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--exercise",
            paramLabel = "EXERCISE",
            split = ",",
            description = "The same, in the form that init and grade take.")
    private List<String> moreNames = new ArrayList<>();

    @Option(names = "--title", paramLabel = "TEXT", description = "The course's title. Default: Partition Lab.")
    private String title = "Partition Lab";

    @Option(names = "--instructor", paramLabel = "NAME", description = "Shown on every handout.")
    private String instructor = "";

    @Option(names = "--paper", paramLabel = "SIZE", description = "A4 (default) or Letter.")
    private HandoutOptions.Paper paper = HandoutOptions.Paper.A4;

    @Option(names = "--kafka-version", paramLabel = "VERSION", description = "The release to run on, from 3.9.")
    private @Nullable String kafkaVersion;

    @Option(
            names = "--pdf-font",
            paramLabel = "FILE",
            description = "A .ttf font for letters that the PDF lacks, such as Korean.")
    private @Nullable Path pdfFont;

    @Option(names = "--no-pdf", description = "Write only AsciiDoc and HTML, which is quicker.")
    private boolean noPdf;

    @Option(names = "--no-hints", description = "Leave the hints out of the students' PDFs.")
    private boolean noHints;

    @Option(names = "--drills", description = "Add the drills' pages to a choice of exercises.")
    private boolean withDrills;

    @Override
    public Integer call() throws IOException, InterruptedException {
        KafkaRelease kafka = kafkaVersion == null ? KafkaRelease.own() : new KafkaRelease(kafkaVersion);
        HandoutOptions options = new HandoutOptions(title, instructor, paper, kafka, !noPdf, pdfFont, !noHints);
        Path output = course().withSolutions().root().resolve("target/handouts");
        List<DrillFolder> drills =
                withDrills || (names.isEmpty() && moreNames.isEmpty()) ? DrillFolder.all(course().root()) : List.of();
        Optional<String> withoutPdf = new Handouts(course().root(), options, err()::println)
                .build(
                        course().exercises(Stream.concat(names.stream(), moreNames.stream())
                                .toList()),
                        drills,
                        output);
        out().println(Folders.display(output.resolve("student/index.html")));
        out().println(Folders.display(output.resolve("instructor/index.html")));
        withoutPdf.ifPresent(reason -> err().println("lab: " + reason));
        return withoutPdf.isEmpty() ? 0 : 1;
    }
}
