package org.partitionlab.rehearsal.internal.diff;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.SettingDefinition;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;

/**
 * Compares two releases' definitions of one kind of settings. A range counts as changed only if a value is found that
 * one accepts and the other refuses, so a new way to write the same range is no change.
 */
public record SettingChanges(SettingKind kind, ReleaseApi from, ReleaseApi to) {
    private static final Pattern WORD = Pattern.compile("-?\\w[\\w.-]*");

    /** Whether two values differ only in how they are written. */
    public static boolean sameValue(String one, String other) {
        return plain(one).equals(plain(other));
    }

    private static String plain(String value) {
        return value.matches("-?\\d+(\\.\\d+)?")
                ? new BigDecimal(value).stripTrailingZeros().toPlainString()
                : value.toLowerCase(Locale.ROOT).replace(" ", "");
    }

    public static String shown(String value) {
        return value.isEmpty() ? "(none)" : value;
    }

    List<Difference> all() {
        Map<String, SettingDefinition> before = from.settings(kind);
        Map<String, SettingDefinition> after = to.settings(kind);
        List<Difference> found = new ArrayList<>();
        before.forEach((key, was) -> {
            SettingDefinition now = after.get(key);
            if (now == null && !was.internal()) {
                found.add(difference(Difference.Kind.SETTING_GONE, key, ""));
            } else if (now != null && !was.internal()) {
                compare(key, was, now, found);
            }
        });
        after.forEach((key, now) -> {
            SettingDefinition was = before.get(key);
            if (!now.internal() && (was == null || was.internal())) {
                found.add(difference(Difference.Kind.SETTING_NEW, key, "default " + shown(now.defaultValue())));
            }
        });
        return found;
    }

    private void compare(String key, SettingDefinition was, SettingDefinition now, List<Difference> found) {
        if (!sameValue(was.defaultValue(), now.defaultValue())) {
            found.add(difference(
                    Difference.Kind.DEFAULT, key, shown(was.defaultValue()) + " -> " + shown(now.defaultValue())));
        }
        if (now.deprecated() && !was.deprecated()) {
            found.add(difference(Difference.Kind.SETTING_DEPRECATED, key, ""));
        }
        if (was.range().equals(now.range()) && was.type().equals(now.type())) {
            return;
        }
        List<String> tried = valuesToTry(was, now);
        String ranges = rangeOf(was) + " -> " + rangeOf(now);
        onlyIn(from, to, key, tried)
                .map(value -> value.isEmpty() ? "may no longer be empty" : ranges + ": " + value + " is refused")
                .ifPresent(detail -> found.add(difference(Difference.Kind.NARROWED, key, detail)));
        onlyIn(to, from, key, tried)
                .map(value -> value.isEmpty() ? "may now be empty" : ranges + ": " + value + " is allowed")
                .ifPresent(detail -> found.add(difference(Difference.Kind.WIDENED, key, detail)));
    }

    private Optional<String> onlyIn(ReleaseApi one, ReleaseApi other, String key, List<String> values) {
        return values.stream()
                .filter(value -> one.accepts(kind, key, value) && !other.accepts(kind, key, value))
                .findFirst();
    }

    /** The bounds and the choices that either release names, their neighbours, and the ends of the types. */
    private static List<String> valuesToTry(SettingDefinition was, SettingDefinition now) {
        Stream<String> named = Stream.of(was.range(), now.range())
                .filter(SettingChanges::namesValues)
                .flatMap(range ->
                        WORD.matcher(range.replaceFirst("^\\(.*?\\)", "")).results())
                .map(MatchResult::group)
                .flatMap(word -> word.matches("-?\\d{1,18}")
                        ? Stream.of(word, "" + (Long.parseLong(word) - 1), "" + (Long.parseLong(word) + 1))
                        : Stream.of(word));
        Stream<String> ends = was.type().matches("SHORT|INT|LONG|DOUBLE")
                ? Stream.of("0", "-1", "" + Integer.MAX_VALUE, "" + Long.MAX_VALUE)
                : Stream.of("");
        return Stream.concat(named, ends).toList();
    }

    private static boolean namesValues(String range) {
        return range.startsWith("[") || range.startsWith("(case");
    }

    private static String rangeOf(SettingDefinition setting) {
        return namesValues(setting.range())
                ? setting.range()
                : "any " + setting.type().toLowerCase(Locale.ROOT);
    }

    private Difference difference(Difference.Kind what, String key, String detail) {
        return new Difference(what, kind.label(), key, detail);
    }
}
