package org.partitionlab.classroom.internal.marking;

import static java.util.stream.Collectors.joining;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.partitionlab.classroom.internal.marking.Layouts.Layout;
import org.partitionlab.classroom.internal.marking.Layouts.Position;
import org.partitionlab.classroom.internal.marking.Owners.Evidence;
import org.partitionlab.classroom.internal.marking.Unpacker.Delivery;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/**
 * A class's work, sorted by student. Each entry of the input goes to one student, is a stray, or is opened and has its
 * entries sorted in turn. The submissions can be read until this is closed.
 */
public final class Inbox implements Closeable {
    private static final int LONGEST_FILE_NAME = 50;

    private final Syllabus syllabus;
    private final Layouts layouts;
    private final Stated stated;
    private final Set<String> sections = new HashSet<>();
    private final Map<String, Evidence> evidence = new HashMap<>();
    private final List<Listing> open = new ArrayList<>();
    private final SortedMap<String, List<Delivery>> byStudent = new TreeMap<>();
    private final List<FileUse> strays = new ArrayList<>();

    private Inbox(Path course, Stated stated) {
        this.stated = stated;
        syllabus = new Syllabus(course);
        layouts = new Layouts(syllabus, stated.outputs());
    }

    /** From a folder, or from the zip that a learning platform exports. {@code course} is the instructor's own. */
    public static Inbox read(Path given, Path course, Stated stated) throws IOException {
        Path name = given.toAbsolutePath().normalize().getFileName();
        Entry top = new Entry(List.of(), new Entry.DiskFolder(given))
                .child(
                        String.valueOf(name),
                        Files.isDirectory(given) ? new Entry.DiskFolder(given) : new Entry.DiskFile(given));
        if (!Files.exists(given) || !top.isContainer()) {
            throw new LabException("There is no directory or zip " + given + ".");
        }
        Inbox inbox = new Inbox(course, stated);
        try {
            // An input that cannot be opened is an error, and not a student.
            Listing.of(top, Allowance.ofAClass()).close();
            inbox.sort(top, Position.GIVEN, "");
        } catch (Unreadable e) {
            inbox.close();
            throw new LabException("Cannot mark " + given + ": " + e.getMessage() + ".", e);
        }
        if (inbox.byStudent.isEmpty()) {
            inbox.close();
            throw new LabException(given + " has nobody's work. Give each student a folder or a zip in it."
                    + inbox.strays.stream()
                            .limit(5)
                            .map(stray -> "\n" + stray.line())
                            .collect(joining()));
        }
        inbox.require("--student", stated.students(), inbox.byStudent.keySet());
        inbox.require("--section", stated.sections(), inbox.sections);
        return inbox;
    }

    private void require(String option, Set<String> names, Set<String> found) throws IOException {
        for (String name : names) {
            if (!found.contains(name)) {
                close();
                throw new LabException(option + " " + name + " names no folder or zip of the input. The rows are "
                        + Phrases.some(List.copyOf(byStudent.keySet())) + ".");
            }
        }
    }

    /** {@code section} starts the name of each row, since two sections may each have a Kim. */
    private void sort(Entry entry, Position position, String section) throws IOException, Unreadable {
        String name = Name.withoutExtension(entry);
        String within = position != Position.AMONG_OTHERS || ("/" + section).endsWith("/" + name + "/")
                ? section
                : section + name + "/";
        String row = section + name;
        Layout layout = layoutOf(entry, position, row, within);
        if (layout != Layout.ONE_STUDENT) {
            sections.add(row);
        }
        switch (layout) {
            case ONE_STUDENT ->
                deliver(
                        row,
                        new Delivery(entry, Optional.empty()),
                        position == Position.AMONG_OTHERS ? Evidence.AMONG_OTHERS : Evidence.NONE);
            case WRAPPER -> sortEntries(entry, Position.ALONE, within, false);
            case CLASS -> sortEntries(entry, Position.AMONG_OTHERS, within, false);
            case EXPORT -> sortEntries(entry, Position.AMONG_OTHERS, within, true);
        }
    }

    private Layout layoutOf(Entry entry, Position position, String row, String within) throws IOException, Unreadable {
        if (stated.students().contains(row)) {
            return Layout.ONE_STUDENT;
        }
        Layout found = layouts.of(entry, position);
        boolean holdsStudents = stated.sections().stream()
                .anyMatch(name -> name.equals(row)
                        || (within.equals(name + "/")
                                && row.equals(within + entry.name())
                                && position == Position.ALONE));
        return found == Layout.ONE_STUDENT && entry.isContainer() && holdsStudents ? layouts.ofASection(entry) : found;
    }

    private void sortEntries(Entry container, Position position, String section, boolean export)
            throws IOException, Unreadable {
        Listing listing = Listing.of(container, Allowance.ofAClass());
        open.add(listing);
        Clutter clutter = new Clutter(syllabus.root(), container, listing.entries());
        PlatformName.Reader names = new PlatformName.Reader(listing.entries());
        for (Entry entry : listing.entries()) {
            Optional<Reason> skipped = clutter.of(entry);
            Optional<PlatformName> named =
                    names.of(entry).filter(unused -> export && !skipped.equals(Optional.of(Reason.SYSTEM)));
            if (named.isPresent()) {
                deliver(named.get().student(), new Delivery(entry, named), Evidence.STATED);
            } else if (skipped.isEmpty() && layouts.isSomebodys(entry)) {
                sort(entry, position, section);
            } else {
                Reason reason = skipped.orElse(layouts.isOutput(entry) ? Reason.OUTPUT : Reason.NO_STUDENT);
                strays.add(FileUse.leftOut(entry.shown() + (entry.isFolder() ? "/" : ""), reason));
            }
        }
    }

    private void deliver(String student, Delivery delivery, Evidence found) {
        evidence.put(student, stated.students().contains(student) ? Evidence.STATED : found);
        byStudent.computeIfAbsent(student, unused -> new ArrayList<>()).add(delivery);
    }

    /** In order of name. */
    public List<Submission> submissions() {
        Set<String> taken = new HashSet<>();
        List<Submission> all = new ArrayList<>();
        byStudent.forEach((student, deliveries) -> all.add(new Submission(
                student,
                fileName(student, taken),
                deliveries,
                evidence.getOrDefault(student, Evidence.NONE),
                syllabus)));
        return all;
    }

    /** What belongs to no student. None of it is an answers file. */
    public List<FileUse> strays() {
        return List.copyOf(strays);
    }

    /** Two students never get the same, not even on a disk that ignores case. */
    private static String fileName(String student, Set<String> taken) {
        String plain = student.replaceAll("[^\\p{L}\\p{N} ()_,'-]", "_");
        int length = Math.min(LONGEST_FILE_NAME, plain.codePointCount(0, plain.length()));
        String base = plain.substring(0, plain.offsetByCodePoints(0, length));
        String name = base.equals(student) ? base : base + "-" + Integer.toHexString(student.hashCode());
        String free = name;
        for (int number = 2; !taken.add(free.toLowerCase(Locale.ROOT)); number++) {
            free = name + "~" + number;
        }
        return free;
    }

    @Override
    public void close() throws IOException {
        for (Listing listing : open) {
            listing.close();
        }
    }
}
