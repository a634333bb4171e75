package org.partitionlab.classroom.internal.roster;

import static org.partitionlab.classroom.internal.roster.RosterColumn.FIRST_NAME;
import static org.partitionlab.classroom.internal.roster.RosterColumn.LAST_NAME;
import static org.partitionlab.classroom.internal.roster.RosterColumn.LOGIN;
import static org.partitionlab.classroom.internal.roster.RosterColumn.NAME;
import static org.partitionlab.classroom.internal.roster.RosterColumn.NUMBER;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.UserText;

/**
 * The enrolled students, from a CSV as a platform or a spreadsheet saves it.
 *
 * @param students in the file's order
 * @param leftOut each line that has text and names no student, with why
 */
public record Roster(List<Enrolled> students, List<String> leftOut) {
    private static final int LARGEST = 10 << 20;

    /** Rows that Canvas or a spreadsheet adds. */
    private static final Pattern NO_STUDENT =
            Pattern.compile("points possible|student test|test student|(grand )?totals?|sum|average|mean");

    private static final Pattern PARTICIPANT = Pattern.compile("\\p{L}[\\p{L}/ ]{6,}?\\h*(\\d+)");

    /** A whole number as a spreadsheet may show it: 21001.0, or 21,001. */
    private static final Pattern FORMATTED = Pattern.compile("(\\d+|\\d{1,3}([., ']\\d{3})+)([.,]00?)?");

    private record Row(long line, List<String> cells) {
        long filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).count();
        }

        long headings() {
            return cells.stream()
                    .flatMap(cell -> RosterColumn.of(cell).stream())
                    .count();
        }
    }

    /** The rows under a header, by one separator. */
    private record Table(List<Row> above, Row header, List<Row> rows) {
        List<String> cellsOf(Row row, RosterColumn wanted) {
            return IntStream.range(0, Math.min(header.cells.size(), row.cells.size()))
                    .filter(at -> RosterColumn.of(header.cells.get(at)).equals(Optional.of(wanted)))
                    // Brightspace puts a # before each id, and a spreadsheet a ' before a number that is text.
                    .mapToObj(at -> row.cells.get(at).replaceFirst("^[#']", ""))
                    .map(cell -> FORMATTED.matcher(cell).matches() ? cell.replaceAll("[.,]00?$|\\D", "") : cell)
                    .filter(cell -> !cell.isEmpty())
                    .toList();
        }

        String cellUnder(Row row, String heading) {
            return IntStream.range(0, Math.min(header.cells.size(), row.cells.size()))
                    .filter(at -> header.cells.get(at).equalsIgnoreCase(heading))
                    .mapToObj(row.cells::get)
                    .findFirst()
                    .orElse("");
        }
    }

    public static Roster read(Path file) {
        byte[] bytes = UserText.bytes(file);
        if (bytes.length > LARGEST) {
            throw new LabException(file + " is larger than the limit of 10 MB.");
        }
        if (file.toString().matches("(?i).*\\.(xlsx?|ods|numbers)")) {
            throw new LabException(file + " is a spreadsheet. Save it as CSV, in UTF-8.");
        }
        return of(UserText.of(bytes, file.toString()), file.toString());
    }

    static Roster of(String text, String name) {
        Table table = Stream.of(',', ';', '\t', '|')
                .flatMap(separator -> tableIn(text, separator).stream())
                .max(Comparator.comparingLong(one -> one.header.headings()))
                .orElseThrow(
                        () -> new LabException(name + " has no header that names a student's column, or has a quote"
                                + " that is not closed. Put a line such as Name,Username,ID above the students."));
        List<String> leftOut = new ArrayList<>();
        table.above.forEach(row -> leftOut.add("line " + row.line + ": it is above the header"));
        Map<Enrolled, Long> students = new LinkedHashMap<>();
        for (Row row : table.rows) {
            Optional<String> why = whyNoStudent(table, row);
            if (why.isPresent()) {
                leftOut.add("line " + row.line + ": " + why.get());
                continue;
            }
            Enrolled student = studentIn(table, row, name);
            Long earlier = students.putIfAbsent(student, row.line);
            if (earlier != null
                    && student.logins().isEmpty()
                    && student.numbers().isEmpty()) {
                throw new LabException(name + " has " + student.label() + " in lines " + earlier + " and " + row.line
                        + ". If they are two students, add a column ID. If not, delete one line.");
            } else if (earlier != null) {
                leftOut.add("line " + row.line + ": it repeats line " + earlier);
            }
        }
        if (students.isEmpty()) {
            throw new LabException(name + " has a header, and no student under it.");
        }
        return new Roster(List.copyOf(students.keySet()), leftOut);
    }

    /** The header is the row with the most known headings, so a title may stand above it. */
    private static Optional<Table> tableIn(String text, char separator) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        List<Row> rows = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                Row row = new Row(
                        parser.getCurrentLineNumber(),
                        record.stream()
                                .map(cell ->
                                        Normalizer.normalize(cell.strip().replaceAll("\\s+", " "), Normalizer.Form.NFC))
                                .toList());
                if (row.filled() > 0) {
                    rows.add(row);
                }
            }
        } catch (IOException | UncheckedIOException notByThisSeparator) {
            return Optional.empty();
        }
        return rows.stream()
                .limit(20)
                .filter(row -> row.headings() > 0)
                .max(Comparator.comparingLong(Row::headings))
                .map(header -> new Table(
                        rows.subList(0, rows.indexOf(header)),
                        header,
                        rows.subList(rows.indexOf(header) + 1, rows.size())));
    }

    private static Optional<String> whyNoStudent(Table table, Row row) {
        String first =
                row.cells.stream().filter(cell -> !cell.isEmpty()).findFirst().orElse("");
        if (row.cells.equals(table.header.cells)) {
            return Optional.of("it repeats the header");
        }
        boolean remark = row.filled() == 1
                && table.header.headings() > 1
                && (row.cells.size() < table.header.cells.size() || first.matches("# .*|.*:.*|(\\S+ ){5,}.*"));
        if (remark
                || NO_STUDENT
                        .matcher(String.join(" ", RosterColumn.wordsOf(first)))
                        .matches()
                || Stream.of(RosterColumn.values())
                        .allMatch(column -> table.cellsOf(row, column).isEmpty())) {
            return Optional.of("\"" + first + "\" is no student");
        }
        return Optional.empty();
    }

    private static Enrolled studentIn(Table table, Row row, String file) {
        List<String> surplus =
                row.cells.subList(Math.min(table.header.cells.size(), row.cells.size()), row.cells.size());
        boolean oneColumn = table.header.cells.size() == 1;
        if (!oneColumn && surplus.stream().anyMatch(cell -> !cell.isEmpty())) {
            throw new LabException(file + ", line " + row.line + " has more cells than the header."
                    + " Put a name that has a comma in quotes.");
        }
        // With one column, nothing is a separator.
        Row own = oneColumn ? new Row(row.line, List.of(String.join(", ", row.cells))) : row;
        List<String> given = table.cellsOf(own, FIRST_NAME);
        List<String> family = table.cellsOf(own, LAST_NAME);
        List<String> names = new ArrayList<>(table.cellsOf(own, NAME));
        if (!given.isEmpty()
                && family.isEmpty()
                && !names.isEmpty()
                && !names.get(0).contains(given.get(0))) {
            // Beside a first name, "Name" is the last name, as in German.
            family = List.of(names.remove(0));
        }
        if ((!given.isEmpty() && !family.isEmpty()) || names.isEmpty()) {
            String joined = String.join(
                    " ",
                    Stream.concat(given.stream().limit(1), family.stream().limit(1))
                            .toList());
            names.addAll(joined.isEmpty() ? List.of() : List.of(joined));
        }
        List<String> logins = table.cellsOf(own, LOGIN).stream()
                .flatMap(login -> Stream.of(login.replaceFirst("@.*", ""), login))
                .distinct()
                .toList();
        List<String> numbers = new ArrayList<>(table.cellsOf(own, NUMBER));
        // Canvas's gradebook has its own id under ID, and Moodle's worksheet under Identifier, as "Participant 123".
        var participant = PARTICIPANT.matcher(table.cellUnder(own, "Identifier"));
        String platformId = table.header.cells.stream().anyMatch(cell -> cell.regionMatches(true, 0, "SIS ", 0, 4))
                ? table.cellUnder(own, "ID")
                : participant.matches() ? participant.group(1) : "";
        numbers.replaceAll(number -> participant.matches() && number.equals(participant.group()) ? platformId : number);

        for (String cell :
                Stream.of(names, logins, numbers).flatMap(List::stream).toList()) {
            if (!UserText.adviceOn(cell).isEmpty()) {
                throw new LabException(file + ", line " + row.line + " has " + cell + "." + UserText.adviceOn(cell));
            } else if (cell.matches("\\d[.,]\\d+E\\+\\d+")) {
                throw new LabException(file + ", line " + row.line + " has the id " + cell
                        + ", which a spreadsheet has rounded. Save that column as text.");
            }
        }
        List<String> parts = Stream.of(names, numbers, logins)
                .flatMap(some -> some.stream().limit(1))
                .toList();
        String label = parts.get(0) + (parts.size() > 1 ? " (" + parts.get(1) + ")" : "");
        return new Enrolled(label, names, logins, numbers, platformId);
    }
}
