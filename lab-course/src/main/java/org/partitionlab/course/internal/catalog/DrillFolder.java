package org.partitionlab.course.internal.catalog;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.partitionlab.support.internal.Folders;

/** Where one drill keeps its files. A drill is one task, with no lesson before it and no file to answer in. */
public record DrillFolder(Path root, String name) implements CourseUnit {
    public static final String DRILLS = "drills";

    /** The number of a drill's one task. */
    public static final int TASK = 1;

    /** In order of name. */
    public static List<DrillFolder> all(Path root) {
        return Folders.entries(root.resolve(DRILLS))
                .map(folder -> new DrillFolder(root, folder.getFileName().toString()))
                .filter(drill -> Files.isRegularFile(drill.lessonFile()))
                .toList();
    }

    /** The drills' files, relative to the root, less the scripts: those are the answers. */
    public static List<Path> handedOut(Path root) {
        return Folders.entries(root.resolve(DRILLS))
                .flatMap(Folders::entries)
                .filter(file -> file.endsWith("README.adoc") || file.toString().endsWith(".java"))
                .map(root::relativize)
                .toList();
    }

    /** What a student knows it by, since its name tells the cause. */
    public int number() {
        return all(root).indexOf(this) + 1;
    }

    @Override
    public Path folder() {
        return root.resolve(DRILLS).resolve(name);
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
