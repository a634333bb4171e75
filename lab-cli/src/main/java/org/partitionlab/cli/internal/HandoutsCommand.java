package org.partitionlab.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.partitionlab.handouts.internal.HandoutOptions;
import org.partitionlab.handouts.internal.Handouts;
import org.partitionlab.runner.internal.KafkaRelease;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "handouts",
        description = "Run the exercises, and write student and instructor handouts from those runs.",
        footer = {"", "Example:", "  ./lab handouts 3 6 --title 'Kafka for operators' --paper letter"})
final class HandoutsCommand extends Subcommand {
    @Parameters(paramLabel = "EXERCISE", description = "As 3, 03, alter or 03-alter. Default: all.")
    private List<String> names = new ArrayList<>();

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

    @Override
    public Integer call() throws IOException, InterruptedException {
        KafkaRelease kafka = kafkaVersion == null ? KafkaRelease.own() : new KafkaRelease(kafkaVersion);
        HandoutOptions options = new HandoutOptions(title, instructor, paper, kafka, !noPdf, pdfFont);
        Path output = LabCommand.rootWithSolutions().resolve("target/handouts");
        Optional<String> withoutPdf =
                new Handouts(LabCommand.root(), options, err()::println).build(LabCommand.exercises(names), output);
        out().println(display(output.resolve("student/index.html")));
        out().println(display(output.resolve("instructor/index.html")));
        withoutPdf.ifPresent(reason -> err().println("lab: " + reason));
        return withoutPdf.isEmpty() ? 0 : 1;
    }
}
