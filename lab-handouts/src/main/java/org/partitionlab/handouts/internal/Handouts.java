package org.partitionlab.handouts.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.AdocPage;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.SourceCompiler;
import org.partitionlab.support.internal.Folders;

/** Builds the handouts: reads what people wrote, runs each exercise, and writes both editions. */
public record Handouts(Path root, HandoutOptions options, Consumer<String> progress) {
    private static final List<String> FRONT = List.of("getting-started", "primer");

    /**
     * Writes {@code student} and {@code instructor} in the output folder. A build that fails replaces no handout.
     *
     * @return why there are no PDFs, if some were asked for and the fonts lack letters that they need
     * @throws LabException naming the file, if a lesson or a run is at fault
     */
    public Optional<String> build(List<ExerciseFolder> exercises, List<DrillFolder> drills, Path output)
            throws IOException, InterruptedException {
        try (Publisher publisher = new Publisher()) {
            return build(exercises, drills, output, publisher);
        }
    }

    Optional<String> build(List<ExerciseFolder> exercises, List<DrillFolder> drills, Path output, Publisher publisher)
            throws IOException, InterruptedException {
        if (options.pdfFont() != null) {
            publisher.addFont(options.pdfFont());
        }
        Path work = Folders.fresh(root.resolve("target/handout-runs"));
        List<Documents> editions = compose(exercises, drills, publisher, work);
        String letters = editions.stream().map(Documents::book).collect(joining());
        String missing = options.pdf() ? publisher.missingLetters(letters) : "";
        for (Documents edition : editions) {
            Path folder = Files.createDirectories(work.resolve(edition.edition().folder()));
            write(edition, publisher, options.pdf() && missing.isEmpty(), folder);
        }
        for (Edition edition : Edition.values()) {
            publish(work.resolve(edition.folder()), Files.createDirectories(output.resolve(edition.folder())));
        }
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of("The AsciiDoc and HTML are written, but no PDF: its fonts lack the letters " + missing
                        + ". Give --pdf-font a .ttf file that has them, such as NanumGothic.ttf for"
                        + " Korean, or give --no-pdf.");
    }

    private List<Documents> compose(
            List<ExerciseFolder> exercises, List<DrillFolder> drills, Publisher publisher, Path work)
            throws IOException, InterruptedException {
        List<Path> classPath = options.kafka().classPath();
        Map<Path, String> names = new HashMap<>();
        FRONT.forEach(name -> names.put(inManual(name), name));
        exercises.forEach(exercise -> names.put(exercise.lessonFile(), exercise.name()));
        PageReader sources = new PageReader(publisher, root, names);
        // Every page is read before any run, so that a slip in the last lesson shows at once.
        progress.accept("Reading the lessons");
        List<Page> student = new ArrayList<>();
        for (String name : FRONT) {
            AdocPage page = sources.read(inManual(name));
            student.add(new Page(name, page.title(), page.attributes().getOrDefault("duration", ""), page.body()));
        }
        List<Page> instructor = new ArrayList<>(student);
        instructor.add(1, Agendas.of(root, exercises));
        List<AdocPage> lessons = sources.read(exercises, ExerciseFolder::lessonFile);
        List<AdocPage> notes =
                sources.read(exercises, one -> one.solutionFolder().resolve("README.adoc"));
        List<AdocPage> drillTexts = sources.read(drills, DrillFolder::lessonFile);

        String version = options.kafka().version();
        try (SourceCompiler compiler = new SourceCompiler();
                Runner runner = new Runner(compiler, classPath)) {
            for (int i = 0; i < exercises.size(); i++) {
                ExerciseFolder exercise = exercises.get(i);
                progress.accept("[" + (i + 1) + "/" + exercises.size() + "] Running " + exercise.name() + " on Kafka "
                        + options.kafka());
                HandoutRuns evidence = HandoutRuns.gather(exercise, runner, work);
                version = evidence.solved().kafkaVersion();
                Handout handout = new Handout(exercise, lessons.get(i), notes.get(i), evidence);
                student.add(handout.page(Edition.STUDENT, options.hintsOnPaper()));
                instructor.add(handout.page(Edition.INSTRUCTOR, true));
            }
            for (int i = 0; i < drills.size(); i++) {
                progress.accept("Running the drill " + drills.get(i).name());
                instructor.add(DrillPage.of(drills.get(i), drillTexts.get(i), runner, work));
            }
        }
        return List.of(
                new Documents(options, Edition.STUDENT, version, student),
                new Documents(options, Edition.INSTRUCTOR, version, instructor));
    }

    private Path inManual(String name) {
        return root.resolve("docs").resolve(name + ".adoc");
    }

    private void write(Documents edition, Publisher publisher, boolean pdf, Path folder) throws IOException {
        String prefix = edition.edition().folder() + "/";
        for (Page page : edition.pages()) {
            String name = prefix + page.name();
            progress.accept("Writing " + name);
            String adoc = edition.single(page);
            Files.writeString(folder.resolve(page.name() + ".adoc"), adoc);
            Files.writeString(
                    folder.resolve(page.name() + ".html"), edition.linked(page, publisher.html(adoc, name + ".adoc")));
            if (pdf) {
                publisher.pdf(adoc, folder.resolve(page.name() + ".pdf"), name + ".adoc");
            }
        }
        Files.writeString(folder.resolve("index.html"), publisher.html(edition.index(pdf), prefix + "index.html"));
        if (pdf) {
            progress.accept("Writing " + prefix + "course.pdf");
            publisher.pdf(edition.book(), folder.resolve("course.pdf"), prefix + "course.pdf");
        }
    }

    /** Replaces the files of this build, and no others, except an older PDF that would pass for one of them. */
    private static void publish(Path from, Path to) throws IOException {
        Files.deleteIfExists(to.resolve("course.pdf"));
        try (Stream<Path> files = Files.list(from)) {
            // In order of name, a handout's .adoc comes before its .pdf.
            for (Path file : files.sorted().toList()) {
                String name = file.getFileName().toString();
                Files.deleteIfExists(to.resolve(name.replaceFirst("\\.adoc$", ".pdf")));
                Files.move(file, to.resolve(name), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }
}
