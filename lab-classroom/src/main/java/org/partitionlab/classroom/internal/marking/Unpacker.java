package org.partitionlab.classroom.internal.marking;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.partitionlab.classroom.internal.marking.HandedIn.Answers;
import org.partitionlab.classroom.internal.marking.HandedIn.Content;
import org.partitionlab.classroom.internal.marking.HandedIn.LeftOut;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.UserText;

/**
 * Reads one student's work. Each entry gives one {@link HandedIn}, or is opened and gives those of its entries. So
 * the result covers every file exactly once.
 */
final class Unpacker {
    private static final int MOST_ZIPS = 3;
    private static final int MOST_FOLDERS = 100;
    private static final int LARGEST_ANSWERS = 1 << 20;

    /** Something that lies directly among the students, and the name that a platform gave it. */
    record Delivery(Entry entry, Optional<PlatformName> named) {}

    private final Syllabus syllabus;
    private final Allowance allowance;
    private final Delivery delivery;
    private final boolean alone;

    private Unpacker(Syllabus syllabus, Allowance allowance, Delivery delivery, boolean alone) {
        this.syllabus = syllabus;
        this.allowance = allowance;
        this.delivery = delivery;
        this.alone = alone;
    }

    /** Past a limit, all is left out: marks must not depend on which files came first. */
    static List<HandedIn> read(List<Delivery> deliveries, Syllabus syllabus) throws IOException {
        Allowance allowance = Allowance.ofAStudent();
        List<Unpacker> unpackers = deliveries.stream()
                .map(delivery -> new Unpacker(syllabus, allowance, delivery, deliveries.size() == 1))
                .toList();
        // A receipt with no file beside it holds what the student typed into the platform.
        boolean typed = deliveries.stream()
                .allMatch(one -> PlatformName.isReceipt(one.entry().name()));
        List<HandedIn> all = new ArrayList<>();
        for (Unpacker unpacker : unpackers) {
            Entry top = unpacker.delivery.entry();
            if (top.source() instanceof Entry.ZipFolder folder) {
                allowance.list(folder.below().size());
            }
            all.addAll(
                    PlatformName.isReceipt(top.name())
                            ? List.of(unpacker.handedIn(top, new LeftOut(typed ? Reason.DOCUMENT : Reason.RECEIPT)))
                            : unpacker.all(top, 0));
        }
        return allowance
                .passed()
                .map(limit -> unpackers.stream()
                        .map(unpacker -> unpacker.handedIn(unpacker.delivery.entry(), new LeftOut(limit)))
                        .toList())
                .orElse(all);
    }

    private List<HandedIn> all(Entry entry, int zips) throws IOException {
        try {
            allowance.check();
            return entry.isContainer()
                    ? within(entry, entry.isZip() ? zips + 1 : zips)
                    : List.of(handedIn(entry, contentOf(entry)));
        } catch (Unreadable e) {
            return List.of(handedIn(entry, new LeftOut(e.reason())));
        }
    }

    private List<HandedIn> within(Entry container, int zips) throws IOException, Unreadable {
        if (zips > MOST_ZIPS || below(container).size() > MOST_FOLDERS) {
            throw new Unreadable(zips > MOST_ZIPS ? Reason.DEEP_ZIP : Reason.DEEP_FOLDER);
        }
        List<HandedIn> found = new ArrayList<>();
        try (Listing listing = Listing.of(container, allowance)) {
            Clutter clutter = new Clutter(syllabus.root(), container, listing.entries());
            for (Entry entry : listing.entries()) {
                Optional<Reason> skipped = clutter.of(entry);
                found.addAll(
                        skipped.isPresent() ? List.of(handedIn(entry, new LeftOut(skipped.get()))) : all(entry, zips));
            }
        }
        return found;
    }

    private Content contentOf(Entry file) throws Unreadable {
        if (file.source() instanceof Entry.Refused refused) {
            return new LeftOut(refused.reason());
        }
        if (file.source() instanceof Entry.ZippedFile zipped) {
            allowance.unpack(zipped.entry().getSize());
        }
        List<String> own = own(file);
        FileKind kind = FileKind.of(file.name());
        boolean calledAnswers = own.get(own.size() - 1).toLowerCase(Locale.ROOT).contains("answer");
        if (kind == FileKind.OTHER_ARCHIVE) {
            return new LeftOut(Reason.OTHER_ARCHIVE);
        }
        if (kind == FileKind.OTHER) {
            boolean byproduct = file.name().matches("(?s).*(\\.class|~)");
            return new LeftOut(calledAnswers && !byproduct ? Reason.DOCUMENT : Reason.NO_ANSWERS);
        }
        Answers answers;
        try {
            answers = syllabus.read(textOf(file), kind, own);
        } catch (Unreadable e) {
            // Logs and programs have such names too.
            if (kind == FileKind.PLAIN && !calledAnswers) {
                return new LeftOut(Reason.NO_ANSWERS);
            }
            throw e;
        }
        if (!answers.fits().isEmpty()) {
            return answers;
        }
        if (calledAnswers && answers.text().isBlank()) {
            return new LeftOut(Reason.EMPTY);
        }
        return new LeftOut(calledAnswers && answers.edited() ? Reason.NO_EXERCISE : Reason.NO_ANSWERS);
    }

    private String textOf(Entry file) throws Unreadable {
        byte[] bytes = file.source() instanceof Entry.ZippedFile zipped
                ? bytesOf(zipped)
                : bytesOf((Entry.DiskFile) file.source());
        allowance.read(bytes.length);
        try {
            return UserText.of(bytes, file.name());
        } catch (LabException notText) {
            throw new Unreadable(Reason.NOT_TEXT);
        }
    }

    private static byte[] bytesOf(Entry.DiskFile disk) throws Unreadable {
        try {
            requireSmall(Files.size(disk.file()));
            return Files.readAllBytes(disk.file());
        } catch (IOException e) {
            throw new Unreadable(Reason.CANNOT_READ);
        }
    }

    private static byte[] bytesOf(Entry.ZippedFile zipped) throws Unreadable {
        requireSmall(zipped.entry().getSize());
        CRC32 sum = new CRC32();
        try (InputStream in = new CheckedInputStream(zipped.zip().getInputStream(zipped.entry()), sum)) {
            byte[] bytes = in.readNBytes((int) Math.max(0, zipped.entry().getSize()));
            // ZipFile does not check this, and a damaged answer would be marked as a wrong one.
            if (sum.getValue() != zipped.entry().getCrc()) {
                throw new Unreadable(Reason.DAMAGED);
            }
            return bytes;
        } catch (IOException e) {
            throw new Unreadable(Reason.DAMAGED);
        }
    }

    private static void requireSmall(long size) throws Unreadable {
        if (size > LARGEST_ANSWERS) {
            throw new Unreadable(Reason.LARGE_FILE);
        }
    }

    private HandedIn handedIn(Entry entry, Content content) {
        List<String> shown = new ArrayList<>(below(entry));
        if (shown.isEmpty() || !alone) {
            shown.add(0, delivery.entry().name());
        }
        String slash = entry.isFolder() ? "/" : "";
        String attempt = delivery.named().map(PlatformName::attempt).orElse("");
        return new HandedIn(entry.shown() + slash, String.join("/", shown) + slash, own(entry), attempt, content);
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
