package org.partitionlab.course.internal.catalog;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.UserText;

/**
 * Where one drill keeps its files. A drill is one task, with no lesson before it and no file to answer in.
 *
 * @param root the course's root
 * @param folderName its name, which tells the cause; in a student's copy, its number
 */
public record DrillFolder(Path root, String folderName) implements CourseUnit {
    public static final String DRILLS = "drills";

    /** The number of a drill's one task. */
    public static final int TASK = 1;

    /** By the line {@code :number: 3} of each. Those that have none come last, in order of name. */
    public static List<DrillFolder> all(Path root) {
        return Folders.entries(root.resolve(DRILLS))
                .map(folder -> new DrillFolder(root, folder.getFileName().toString()))
                .filter(drill -> Files.isRegularFile(drill.lessonFile()))
                .sorted(Comparator.comparingInt(drill -> drill.statedNumber().orElse(Integer.MAX_VALUE)))
                .toList();
    }

    /** The drills' files by their paths in a student's copy, less the scripts: those are the answers. */
    public static SortedMap<Path, String> handedOut(Path root) {
        return handedOut(root, drill -> String.format(Locale.ROOT, "%02d", drill.number()));
    }

    /** The same, with another name for each drill's folder. No file's name tells a cause. */
    public static SortedMap<Path, String> handedOut(Path root, Function<DrillFolder, String> folderName) {
        SortedMap<Path, String> files = new TreeMap<>();
        for (DrillFolder drill : all(root)) {
            Path folder = Path.of(DRILLS, folderName.apply(drill));
            files.put(folder.resolve("README.adoc"), drill.lessonThatNamesIt());
            for (Path source : drill.testSources()) {
                files.put(
                        source.startsWith(drill.shared())
                                ? root.relativize(source)
                                : folder.resolve(drill.neutralName(source)),
                        UserText.read(source));
            }
            files.put(root.relativize(drill.stub()), UserText.read(drill.stub()));
        }
        return files;
    }

    /** Java does not mind the name of a file whose class is not public. */
    private String neutralName(Path source) {
        return source.equals(testClass())
                ? "DrillTest.java"
                : source.getFileName().toString();
    }

    private String lessonThatNamesIt() {
        String text = UserText.read(lessonFile());
        return attribute("name").isPresent()
                ? text
                : text.replaceFirst("(?m)^= .*$", "$0" + Matcher.quoteReplacement("\n:name: " + name()));
    }

    private Optional<String> attribute(String key) {
        return Files.exists(lessonFile())
                ? Optional.ofNullable(lesson().page().attributes().get(key))
                : Optional.empty();
    }

    private Optional<Integer> statedNumber() {
        return attribute("number").filter(number -> number.matches("\\d{1,3}")).map(Integer::valueOf);
    }

    @Override
    public String name() {
        return attribute("name").orElse(folderName);
    }

    /** What a student knows it by, since its name tells the cause. */
    public int number() {
        return statedNumber().orElseGet(() -> {
            List<DrillFolder> all = all(root);
            List<Integer> stated =
                    all.stream().flatMap(drill -> drill.statedNumber().stream()).toList();
            return stated.stream().reduce(0, Math::max) + all.indexOf(this) - stated.size() + 1;
        });
    }

    @Override
    public Path folder() {
        return root.resolve(DRILLS).resolve(folderName);
    }

    /** A copy that was brought up to date may have it in a folder with the drill's name. */
    @Override
    public Path progressFolder() {
        Path named = folder().resolveSibling(name());
        return Files.exists(named.resolve(PROGRESS)) ? named : folder();
    }

    @Override
    public boolean hidesFaults() {
        return true;
    }

    /** Whether it has its repair, which is never handed out. */
    public boolean hasScripts() {
        return Files.exists(folder().resolve("repair.sh"));
    }

    /** What all drills are written with. */
    Path shared() {
        return folder().resolveSibling("shared");
    }

    @Override
    public Path stub() {
        return shared().resolve(ANSWERS);
    }

    @Override
    public List<Path> testSources() {
        return Stream.concat(Folders.entries(folder()), Folders.entries(shared()))
                .filter(file -> file.toString().endsWith(".java") && !file.equals(stub()))
                .toList();
    }

    @Override
    public String packageName() {
        return "org.partitionlab.drills";
    }
}
