package org.partitionlab.project;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The whole project, as the tests of its last module see it. */
final class Project {
    static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    /** Every module's main classes. */
    static final JavaClasses CLASSES = new ClassFileImporter()
            .importPaths(modules().stream().map(Project::classesOf).toList());

    private Project() {}

    static List<String> modules() {
        return Stream.of(ROOT.toFile().list())
                .filter(name -> name.startsWith("lab-")
                        && Files.exists(ROOT.resolve(name).resolve("pom.xml")))
                .sorted()
                .toList();
    }

    static Path classesOf(String module) {
        return ROOT.resolve(module).resolve("target/classes");
    }
}
