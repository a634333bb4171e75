package org.partitionlab.classroom.internal.marking;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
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
import org.partitionlab.classroom.internal.marking.Unpacker.Delivery;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/**
 * A class's work, sorted by student. Each entry of the input goes to one student, is a stray, or is opened and has its
 * entries sorted in turn. The submissions can be read until this is closed.
 */
public final class Inbox implements AutoCloseable {
    private static final int LONGEST_FILE_NAME = 50;

    /** Where an entry lies. {@code section} starts the name of its row, since two sections may each have a Kim. */
    private record Place(Position position, String section) {
        /** That of the entry's own entries. Zipping a section's folder repeats its name, which the rows do not. */
        Place in(Entry entry, Position inner) {
            String name = entry.plainName() + "/";
            boolean aSection = position == Position.AMONG_OTHERS && !("/" + section).endsWith("/" + name);
            return new Place(inner, aSection ? section + name : section);
        }
    }

    private final Syllabus syllabus;
    private final Layouts layouts;
    private final Stated stated;
    private final Set<String> sections = new HashSet<>();
    private final List<Listing> open = new ArrayList<>();
    private final SortedMap<String, List<Delivery>> byStudent = new TreeMap<>();
    private final List<FileUse> strays = new ArrayList<>();

    private Inbox(Syllabus syllabus, Stated stated) {
        this.syllabus = syllabus;
        this.stated = stated;
        layouts = new Layouts(syllabus, stated.outputs());
    }

    /** From a folder, or from the zip that a learning platform exports. {@code course} is the instructor's own. */
    public static Inbox read(Path given, Path course, Stated stated) {
        String name = String.valueOf(given.toAbsolutePath().normalize().getFileName());
        return of(new Entry(List.of(name), OnDisk.of(given), false), given.toString(), new Syllabus(course), stated);
    }

    /** {@code given} is what the instructor called it. */
    static Inbox of(Entry top, String given, Syllabus syllabus, Stated stated) {
        if (!top.isContainer()) {
            throw new LabException("There is no directory or zip " + given + ".");
        }
        Inbox inbox = new Inbox(syllabus, stated);
        try {
            // An input that cannot be opened is an error, and not a student.
            Listing.of(top, Allowance.ofAClass()).close();
            inbox.sort(top, new Place(Position.GIVEN, ""));
        } catch (Unreadable e) {
            throw inbox.refusal("Cannot mark " + given + ": " + e.getMessage() + ".");
        }
        if (inbox.byStudent.isEmpty()) {
            throw inbox.refusal(given + " has nobody's work. Give each student a folder or a zip in it."
                    + inbox.strays.stream()
                            .limit(5)
                            .map(stray -> "\n" + stray.line())
                            .collect(joining()));
        }
        inbox.require("--student", stated.students(), inbox.byStudent.keySet());
        inbox.require("--section", stated.sections(), inbox.sections);
        return inbox;
    }

    private void require(String option, Set<String> names, Set<String> found) {
        for (String name : names) {
            if (!found.contains(name)) {
                throw refusal(option + " " + name + " names no folder or zip of the input. The rows are "
                        + Phrases.some(byStudent.keySet()) + ".");
            }
        }
    }

    private LabException refusal(String message) {
        close();
        return new LabException(message);
    }

    private void sort(Entry entry, Place place) throws Unreadable {
        String row = place.section() + entry.plainName();
        Position position = stated.students().contains(row) ? Position.NAMED : place.position();
        Layout layout = layouts.of(entry, position);
        if (layout == Layout.ONE_STUDENT && position != Position.NAMED && isAStatedSection(entry, place, row)) {
            layout = layouts.ofASection(entry);
        }
        switch (layout) {
            case ONE_STUDENT -> deliver(row, new Delivery(entry, position, Optional.empty()));
            case WRAPPER -> sortEach(open(entry, row), place.in(entry, Position.ALONE), Map.of());
            case CLASS -> sortEach(open(entry, row), place.in(entry, Position.AMONG_OTHERS), Map.of());
            case EXPORT -> {
                Listing export = open(entry, row);
                sortEach(export, place.in(entry, Position.AMONG_OTHERS), PlatformName.among(export.entries()));
            }
        }
    }

    /** Also the folder that is all there is in a section's zip. */
    private boolean isAStatedSection(Entry entry, Place place, String row) {
        boolean unzipped = place.position() == Position.ALONE && row.equals(place.section() + entry.name());
        return entry.isContainer()
                && stated.sections().stream()
                        .anyMatch(name ->
                                name.equals(row) || (unzipped && place.section().equals(name + "/")));
    }

    private Listing open(Entry section, String row) throws Unreadable {
        Listing listing = Listing.of(section, Allowance.ofAClass());
        open.add(listing);
        sections.add(row);
        return listing;
    }

    /** {@code named} has the entries that a platform has named. */
    private void sortEach(Listing listing, Place place, Map<String, PlatformName> named) throws Unreadable {
        for (Entry entry : listing.entries()) {
            PlatformName name = named.get(entry.name());
            if (name != null && !Clutter.isSystems(entry)) {
                deliver(name.student(), new Delivery(entry, Position.NAMED, Optional.of(name)));
                continue;
            }
            Optional<Reason> stray = layouts.whyNobodys(entry, listing);
            if (stray.isPresent()) {
                strays.add(new FileUse(entry.shown(), List.of(), stray));
            } else {
                sort(entry, place);
            }
        }
    }

    private void deliver(String student, Delivery delivery) {
        byStudent.computeIfAbsent(student, unused -> new ArrayList<>()).add(delivery);
    }

    /** In order of name. */
    public List<Submission> submissions() {
        Set<String> taken = reservedFileNames();
        return byStudent.entrySet().stream()
                .map(row -> new Submission(row.getKey(), fileName(row.getKey(), taken), row.getValue(), syllabus))
                .toList();
    }

    /** What belongs to no student. None of it is an answers file. */
    public List<FileUse> strays() {
        return List.copyOf(strays);
    }

    static Set<String> reservedFileNames() {
        return new HashSet<>(Set.of(ClassPage.NAME));
    }

    /** Two students never get the same, not even on a disk that ignores case. */
    static String fileName(String student, Set<String> taken) {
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
    public void close() {
        open.forEach(Listing::close);
    }
}
