package org.partitionlab.classroom.internal.marking;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.partitionlab.classroom.internal.handin.Manifest;
import org.partitionlab.classroom.internal.marking.HandedIn.Answers;
import org.partitionlab.classroom.internal.marking.HandedIn.Content;
import org.partitionlab.support.internal.JsonFormat;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.UserText;

/**
 * Reads one student's work. Each entry gives one {@link HandedIn}, or is opened and gives those of its entries. So
 * the result covers every file exactly once.
 *
 * @param alone whether the student has no other delivery, so that their notes need not name this one
 */
record Unpacker(Syllabus syllabus, Allowance allowance, Delivery delivery, boolean alone) {
    private static final int MOST_ZIPS = 3;
    private static final int MOST_FOLDERS = 100;
    private static final int LARGEST_ANSWERS = 1 << 20;

    /** A student's entry of the input, and the name that a platform gave it. */
    record Delivery(Entry entry, Layouts.Position position, Optional<PlatformName> named) {}

    /** Past a limit, all is left out: marks must not depend on which files came first. */
    static List<HandedIn> read(List<Delivery> deliveries, Syllabus syllabus) {
        Allowance allowance = Allowance.ofAStudent();
        // A receipt with no file beside it holds what the student typed into the platform.
        boolean typed = deliveries.stream()
                .allMatch(one -> PlatformName.isReceipt(one.entry().name()));
        List<Unpacker> unpackers = deliveries.stream()
                .map(delivery -> new Unpacker(syllabus, allowance, delivery, deliveries.size() == 1))
                .toList();
        List<HandedIn> all = new ArrayList<>();
        for (Unpacker unpacker : unpackers) {
            Entry top = unpacker.delivery.entry();
            if (top.source() instanceof Entry.Folder folder) {
                allowance.list(folder);
            }
            all.addAll(
                    PlatformName.isReceipt(top.name())
                            ? unpacker.leftOut(top, typed ? Reason.DOCUMENT : Reason.RECEIPT)
                            : unpacker.all(top, 0));
        }
        try {
            allowance.check();
            return all;
        } catch (Unreadable limit) {
            return unpackers.stream()
                    .map(unpacker -> unpacker.handedIn(unpacker.delivery.entry(), limit.reason()))
                    .toList();
        }
    }

    private List<HandedIn> all(Entry entry, int zips) {
        try {
            allowance.check();
            return entry.isContainer()
                    ? within(entry, entry.isZip() ? zips + 1 : zips)
                    : List.of(handedIn(entry, contentOf(entry)));
        } catch (Unreadable e) {
            return leftOut(entry, e.reason());
        }
    }

    private List<HandedIn> within(Entry container, int zips) throws Unreadable {
        if (zips > MOST_ZIPS || below(container).size() > MOST_FOLDERS) {
            throw new Unreadable(zips > MOST_ZIPS ? Reason.DEEP_ZIP : Reason.DEEP_FOLDER);
        }
        List<HandedIn> found = new ArrayList<>();
        try (Listing listing = Listing.of(container, allowance)) {
            for (Entry entry : listing.entries()) {
                Optional<Reason> clutter = listing.clutter().of(entry);
                found.addAll(clutter.isPresent() ? leftOut(entry, clutter.get()) : all(entry, zips));
            }
        }
        return found;
    }

    private Content contentOf(Entry file) throws Unreadable {
        if (file.source() instanceof Entry.Refused refused) {
            return refused.reason();
        }
        allowance.unpack(file);
        List<String> own = own(file);
        if (file.name().equals(Manifest.FILE_NAME)) {
            return recordIn((Entry.File) file.source());
        }
        FileKind kind = FileKind.of(file.name());
        boolean calledAnswers = own.get(own.size() - 1).toLowerCase(Locale.ROOT).contains("answer");
        if (kind == FileKind.OTHER_ARCHIVE) {
            return Reason.OTHER_ARCHIVE;
        }
        if (kind == FileKind.OTHER) {
            boolean byproduct = file.name().matches("(?s).*(\\.class|~)");
            return calledAnswers && !byproduct ? Reason.DOCUMENT : Reason.NO_ANSWERS;
        }
        Answers answers;
        try {
            answers = syllabus.read(textOf((Entry.File) file.source()), kind, own);
        } catch (Unreadable e) {
            // Logs and programs have such names too.
            if (kind == FileKind.PLAIN && !calledAnswers) {
                return Reason.NO_ANSWERS;
            }
            throw e;
        }
        if (!answers.fits().isEmpty()) {
            return answers;
        }
        if (calledAnswers && answers.text().isBlank()) {
            return Reason.EMPTY;
        }
        return calledAnswers && answers.edited() ? Reason.NO_EXERCISE : Reason.NO_ANSWERS;
    }

    private Content recordIn(Entry.File file) throws Unreadable {
        if (file.size() > Manifest.LARGEST) {
            return Reason.BAD_HAND_IN;
        }
        String text = textOf(file.read(Manifest.LARGEST));
        allowance.read(file.size());
        try {
            JsonNode tree = JsonFormat.MAPPER.readTree(text);
            int format = tree.path("format").asInt();
            if (format != Manifest.JSON.version()) {
                return format > Manifest.JSON.version() ? Reason.LATER_HAND_IN : Reason.BAD_HAND_IN;
            }
            return new HandedIn.OwnRecord(JsonFormat.MAPPER.treeToValue(tree, Manifest.class));
        } catch (JacksonException damaged) {
            return Reason.BAD_HAND_IN;
        }
    }

    private String textOf(Entry.File file) throws Unreadable {
        if (file.size() > LARGEST_ANSWERS) {
            throw new Unreadable(Reason.LARGE_FILE);
        }
        byte[] bytes = file.read(LARGEST_ANSWERS);
        allowance.read(file.size());
        return textOf(bytes);
    }

    static String textOf(byte[] bytes) throws Unreadable {
        try {
            return UserText.of(bytes, "");
        } catch (LabException notText) {
            throw new Unreadable(Reason.NOT_TEXT);
        }
    }

    private List<HandedIn> leftOut(Entry entry, Reason reason) {
        return List.of(handedIn(entry, reason));
    }

    private HandedIn handedIn(Entry entry, Content content) {
        List<String> shown = new ArrayList<>(below(entry));
        if (shown.isEmpty() || !alone) {
            shown.add(0, delivery.entry().name());
        }
        String slash = entry.isFolder() ? "/" : "";
        String attempt = delivery.named().map(PlatformName::attempt).orElse("");
        return new HandedIn(entry.shown(), String.join("/", shown) + slash, own(entry), attempt, content);
    }

    private List<String> below(Entry entry) {
        return entry.path().subList(delivery.entry().path().size(), entry.path().size());
    }

    /** The name of a student's folder is theirs, and says nothing of their work: they may be called 03 or Old. */
    private List<String> own(Entry entry) {
        List<String> own = new ArrayList<>(below(entry));
        delivery.named().map(PlatformName::own).filter(name -> !name.isEmpty()).ifPresent(name -> own.add(0, name));
        return own.isEmpty() ? List.of(entry.name()) : own;
    }
}
