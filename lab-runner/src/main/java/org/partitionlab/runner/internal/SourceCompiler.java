package org.partitionlab.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.JavaCommand;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.LockedFolder;
import org.partitionlab.support.internal.OnExit;
import org.partitionlab.support.internal.UserText;

/**
 * Compiles exercises in this JVM. An exercise's tests are compiled once, against its stub; answers are compiled apart
 * from them, so a file that holds only some of the methods can still be judged on those.
 */
public final class SourceCompiler implements AutoCloseable {
    private static final int MOST_ERRORS = 5;

    private final LockedFolder scratch;
    private final OnExit onExit;
    private @Nullable StandardJavaFileManager files;

    /** The compiler gets the text that marking reads, so a file has one verdict however it was saved. */
    private static final class Source extends SimpleJavaFileObject {
        private final Path file;
        private final String text;

        Source(Path file, String text) {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    /** The compiler's errors, each with its file and line. */
    static final class Rejected extends Exception {
        private static final long serialVersionUID = 1L;

        Rejected(String errors) {
            super(errors);
        }
    }

    /** Compiles against the class path of this JVM. */
    public SourceCompiler() throws IOException {
        scratch = LockedFolder.temporary("partition-lab-classes-");
        onExit = new OnExit(scratch::delete);
    }

    /** The folder of the exercise's compiled tests, which holds no {@code Answers}. */
    synchronized Path tests(CourseUnit exercise) throws IOException, Rejected {
        return tests(exercise, scratch.path());
    }

    /** As {@link #tests}, but kept in {@code target}, so that the next JVM need not load the compiler. */
    synchronized Path keptTests(CourseUnit exercise) throws IOException, Rejected {
        Path store = exercise.folder().resolve("target/compiled");
        Path kept = tests(exercise, store);
        try (DirectoryStream<Path> all = Files.newDirectoryStream(store, "????????-*")) {
            for (Path other : all) {
                if (!other.equals(kept)) {
                    Folders.delete(other);
                }
            }
        }
        return kept;
    }

    /** Each version of the sources has a folder of its own in the store. */
    private Path tests(CourseUnit exercise, Path store) throws IOException, Rejected {
        List<Path> sources = new ArrayList<>(exercise.testSources());
        sources.add(exercise.stub());
        StringBuilder inputs = new StringBuilder(JavaCommand.ownClassPath().toString());
        try {
            for (Path source : sources) {
                inputs.append(textOf(source));
            }
            Path classes = store.resolve(
                    UUID.nameUUIDFromBytes(inputs.toString().getBytes(UTF_8)).toString());
            if (Files.notExists(classes)) {
                compileWithoutStub(exercise, sources, classes);
            }
            return classes;
        } catch (Rejected e) {
            throw new Rejected("The tests of " + exercise.name() + " do not compile:\n" + e.getMessage());
        }
    }

    private void compileWithoutStub(CourseUnit exercise, List<Path> sources, Path classes)
            throws IOException, Rejected {
        Path draft = Files.createTempDirectory(Files.createDirectories(classes.resolveSibling(".")), "draft");
        try {
            compile(exercise, sources, draft);
            try (DirectoryStream<Path> stub =
                    Files.newDirectoryStream(packageIn(draft, exercise), "Answers{,$*}.class")) {
                for (Path file : stub) {
                    Files.delete(file);
                }
            }
            // This fails only if another lab has just made the same.
            var unused = draft.toFile().renameTo(classes.toFile());
        } finally {
            Folders.delete(draft);
        }
    }

    /** The folder of the exercise's compiled stub. */
    synchronized Path stub(CourseUnit exercise) throws IOException, Rejected {
        Path classes = scratch.path().resolve(tests(exercise).getFileName() + "-stub");
        if (Files.notExists(classes)) {
            answers(exercise, exercise.stub(), Files.createDirectory(classes));
        }
        return classes;
    }

    synchronized void answers(CourseUnit exercise, Path source, Path classes) throws IOException, Rejected {
        if (!Files.isRegularFile(source)) {
            throw new Rejected("There is no file " + exercise.display(source) + ".");
        }
        compile(exercise, List.of(source), classes);
        if (!Files.exists(packageIn(classes, exercise).resolve("Answers.class"))) {
            throw new Rejected(exercise.display(source) + " must declare class Answers in package "
                    + exercise.packageName() + ".");
        }
    }

    private void compile(CourseUnit exercise, List<Path> sources, Path classes) throws IOException, Rejected {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new LabException(System.getProperty("java.home") + " has no compiler. Set JAVA_HOME to a JDK.");
        }
        if (files == null) {
            files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, JavaCommand.ownClassPath());
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
        }
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
        List<Source> texts = new ArrayList<>();
        for (Path source : sources) {
            texts.add(new Source(source, textOf(source)));
        }
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> options = List.of("-g", "-proc:none", "--release", "17");
        if (!javac.getTask(Writer.nullWriter(), files, diagnostics, options, null, texts)
                .call()) {
            throw new Rejected(diagnostics.getDiagnostics().stream()
                    .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                    .limit(MOST_ERRORS)
                    .map(error -> where(exercise, error) + error.getMessage(Locale.ROOT))
                    .collect(joining("\n")));
        }
    }

    private static String where(CourseUnit exercise, Diagnostic<? extends JavaFileObject> error) {
        return error.getSource() instanceof Source source
                ? exercise.display(source.file) + ":" + error.getLineNumber() + ": "
                : "";
    }

    private static String textOf(Path source) throws Rejected {
        try {
            return UserText.read(source);
        } catch (LabException e) {
            throw new Rejected(String.valueOf(e.getMessage()));
        }
    }

    private static Path packageIn(Path classes, CourseUnit exercise) {
        return classes.resolve(exercise.packageName().replace('.', '/'));
    }

    @Override
    public synchronized void close() throws IOException {
        if (files != null) {
            files.close();
        }
        if (onExit.cancel()) {
            scratch.delete();
        }
    }
}
