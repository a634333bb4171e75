package org.partitionlab.classroom.internal.marking;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The time of an attempt, such as {@code Mar 1, 2026 930 AM}. It is in the language of whoever made the export. */
final class BrightspaceDate {
    private static final List<Locale> LANGUAGES = Stream.of("en", "fr", "es", "pt", "nl", "de")
            .map(Locale::forLanguageTag)
            .toList();
    private static final Pattern FORM = Pattern.compile(
            "(?i)(\\D*)(\\d\\d?)(\\D+)(20\\d\\d),?\\h(\\d\\d?)[:_.h]?(\\d\\d)(?:\\h?([ap])\\.?\\h?m\\.?)?");

    private BrightspaceDate() {}

    /** As {@link PlatformName#attempt}. */
    static String sortable(String written) {
        Matcher found = FORM.matcher(written);
        Optional<Month> month = found.matches() ? monthIn(found.group(1) + " " + found.group(3)) : Optional.empty();
        if (month.isEmpty()) {
            return PlatformName.UNDATED;
        }
        int hour = Integer.parseInt(found.group(5));
        if (found.group(7) != null) {
            hour = hour % 12 + (found.group(7).equalsIgnoreCase("p") ? 12 : 0);
        }
        return String.format(
                Locale.ROOT,
                "%s-%02d-%02d-%02d-%s",
                found.group(4),
                month.get().getValue(),
                Integer.parseInt(found.group(2)),
                hour,
                found.group(6));
    }

    private static Optional<Month> monthIn(String text) {
        List<String> words =
                Name.wordsOf(text).stream().filter(word -> word.length() > 2).toList();
        List<Month> months = Stream.of(Month.values())
                .filter(month -> LANGUAGES.stream()
                        .map(language ->
                                month.getDisplayName(TextStyle.FULL, language).toLowerCase(Locale.ROOT))
                        .anyMatch(name -> words.stream().anyMatch(name::startsWith)))
                .toList();
        return months.size() == 1 ? Optional.of(months.get(0)) : Optional.empty();
    }
}
