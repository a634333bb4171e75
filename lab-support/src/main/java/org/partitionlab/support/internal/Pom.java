package org.partitionlab.support.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.model.InputLocation;
import org.apache.maven.model.Model;
import org.apache.maven.model.io.xpp3.MavenXpp3ReaderEx;
import org.apache.maven.model.io.xpp3.MavenXpp3Writer;
import org.codehaus.plexus.util.xml.XmlStreamReader;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/**
 * A {@code pom.xml}, as Maven reads it. Maven's writer drops comments, so the modules are edited in the text, at the
 * places that its reader gives. All else stays as it was saved, with its encoding and its line endings.
 */
public final class Pom {
    private static final Pattern COMMENT_ON_THE_LINE = Pattern.compile("(?s)[ \t]*<!--.*?-->");
    private static final Pattern INDENTATION = Pattern.compile("\\R?[ \t]*\\z");

    private final Path file;
    private final Charset encoding;
    private final String text;
    private final Model model;

    private Pom(Path file, Charset encoding, String text) {
        this.file = file;
        this.encoding = encoding;
        this.text = text;
        try {
            model = new MavenXpp3ReaderEx().read(new StringReader(text.substring(afterMark())), false, null);
        } catch (XmlPullParserException | IOException e) {
            throw unreadable(file, e);
        }
    }

    /** An XML file states its own encoding, so Maven's rule decides that, and not the one of {@link UserText}. */
    public static Pom read(Path file) {
        byte[] bytes = UserText.bytes(file);
        try (XmlStreamReader xml = new XmlStreamReader(new ByteArrayInputStream(bytes))) {
            Charset encoding = Charset.forName(xml.getEncoding());
            return new Pom(file, encoding, new String(bytes, encoding));
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** The text of a pom that no person edits. */
    public static String textOf(Model model) throws IOException {
        StringWriter text = new StringWriter();
        new MavenXpp3Writer().write(text, model);
        return text.toString();
    }

    /** A copy, with nothing inherited. */
    public Model model() {
        return model.clone();
    }

    /** The modules' folders, relative to this pom's. Those of profiles are not among them. */
    public List<String> modules() {
        return model.getModules().stream()
                .map(module -> module.replaceAll("^\\./|/(pom\\.xml)?$", ""))
                .toList();
    }

    /** With this module listed, on a line of its own after the last one whose name comes before it. */
    public Pom withModule(String name) {
        List<String> modules = modules();
        if (modules.contains(name)) {
            return this;
        } else if (modules.isEmpty()) {
            throw new LabException(file + " lists no module. Add <module>" + name + "</module> to its <modules>.");
        }
        int before = modules.size() - 1;
        while (before >= 0 && modules.get(before).compareTo(name) > 0) {
            before--;
        }
        int neighbour = startOf(Math.max(0, before));
        String line = text.substring(lineBreakBefore(neighbour), neighbour) + "<module>" + name + "</module>";
        int at = before < 0 ? lineBreakBefore(neighbour) : afterComment(endOf(before));
        return new Pom(file, encoding, text.substring(0, at) + line + text.substring(at));
    }

    public Pom withOnlyModules(Predicate<String> wanted) {
        List<String> modules = modules();
        StringBuilder rest = new StringBuilder(text);
        for (int index = modules.size() - 1; index >= 0; index--) {
            if (!wanted.test(modules.get(index))) {
                int end = endOf(index);
                // A comment after it must not move up to the line before.
                rest.delete(afterComment(end) > end ? startOf(index) : lineBreakBefore(startOf(index)), end);
            }
        }
        return new Pom(file, encoding, rest.toString());
    }

    public void writeTo(Path target) throws IOException {
        AtomicFile.write(target, text.getBytes(encoding));
    }

    private int afterMark() {
        return text.startsWith("\uFEFF") ? 1 : 0;
    }

    /** Just after the module's start tag. */
    private int placeOf(int index) {
        InputLocation place = model.getLocation("modules").getLocation(index);
        int line = afterMark();
        for (int number = 1; number < place.getLineNumber(); number++) {
            line = text.indexOf('\n', line) + 1;
        }
        return line + place.getColumnNumber() - 1;
    }

    private int startOf(int index) {
        return text.lastIndexOf('<', placeOf(index) - 1);
    }

    private int endOf(int index) {
        int place = placeOf(index);
        return text.startsWith("/>", place - 2) ? place : text.indexOf('>', text.indexOf("</module", place)) + 1;
    }

    private int afterComment(int place) {
        Matcher comment = COMMENT_ON_THE_LINE.matcher(text).region(place, text.length());
        return comment.lookingAt() ? comment.end() : place;
    }

    /** Where the indentation before this place starts, with its line break. */
    private int lineBreakBefore(int place) {
        Matcher space = INDENTATION.matcher(text).region(0, place);
        return space.find() ? space.start() : place;
    }

    private static LabException unreadable(Path file, Exception cause) {
        return new LabException("Maven cannot read " + file + ": " + cause.getMessage(), cause);
    }
}
