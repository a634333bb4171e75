package org.partitionlab.course.internal.answers;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.shell.internal.SettingLines;
import org.partitionlab.shell.internal.Words;
import org.partitionlab.support.internal.LabException;

/**
 * One call of an answer, and the forms that its values have in a shell. docs/students.adoc promises these forms.
 *
 * @param method what is called
 * @param arguments what a Java method gets
 * @param plain those of them that are not the {@code Lab}
 * @param bench what is behind the {@code Lab}; none for a prediction
 * @param wording the text of the method's {@code Question}, if it has one
 */
public record AnswerCall(
        Method method,
        List<Object> arguments,
        List<Object> plain,
        Optional<Workbench> bench,
        Optional<String> wording) {
    private static final Pattern PLACE = Pattern.compile("\\$(?:(\\d)|\\{(\\d)(?::-([^}]*)|\\?([^:}]*):([^}]*))})");

    String name() {
        return method.getName();
    }

    /** Whether it does something and returns nothing. Filling in a builder counts as returning settings. */
    boolean isAction() {
        return method.getReturnType() == void.class && builder().isEmpty();
    }

    /** The name, and then {@code $1}, {@code $2} and so on. */
    List<String> words() {
        return Stream.concat(Stream.of(name()), values().map(value -> word(value, ",")))
                .toList();
    }

    String question() {
        if (wording.isEmpty()) {
            return Words.quoted(words());
        }
        List<String> values = values().map(
                        value -> value instanceof Boolean said ? (said ? "yes" : "no") : word(value, ","))
                .toList();
        return PLACE.matcher(wording.get()).replaceAll(place -> {
            boolean plain = place.group(1) != null;
            String value = values.get(Integer.parseInt(place.group(plain ? 1 : 2)) - 1);
            if (place.group(4) != null) {
                return Matcher.quoteReplacement(place.group(value.equals("yes") ? 4 : 5));
            }
            return Matcher.quoteReplacement(value.isEmpty() && !plain ? place.group(3) : value);
        });
    }

    /** How its result is written, for a person. */
    String form() {
        Class<?> type = method.getReturnType();
        if (type == boolean.class) {
            return "yes or no";
        } else if (type == int.class || type == long.class) {
            return "a whole number";
        } else if (type == List.class) {
            return "a list, such as a,b,c";
        }
        return type == void.class ? "settings, each as key=value" : "a text";
    }

    /** Whether only the last of the printed lines is the result. */
    boolean takesOneLine() {
        return method.getReturnType() != void.class && method.getReturnType() != List.class;
    }

    /**
     * The result that these lines stand for. Settings are returned as what they do to a builder.
     *
     * @throws LabException if they stand for none
     */
    @Nullable
    Object read(List<String> lines) {
        List<String> filled = lines.stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        String last = filled.isEmpty() ? "" : filled.get(filled.size() - 1);
        Class<?> type = method.getReturnType();
        if (type == void.class) {
            return isAction() ? null : SettingLines.forCluster(filled);
        } else if (type == List.class) {
            return Stream.of(String.join(",", filled).split("[,\\s]+", -1))
                    .filter(item -> !item.isEmpty())
                    .toList();
        } else if (type == String.class) {
            return last.isEmpty() ? null : last;
        } else if (type == boolean.class && last.matches("(?i)true|yes|false|no")) {
            return last.matches("(?i)true|yes");
        } else if (type == long.class && last.matches("-?\\d{1,18}")) {
            return Long.valueOf(last);
        } else if (type == int.class
                && last.matches("-?\\d{1,18}")
                && Long.parseLong(last) == (int) Long.parseLong(last)) {
            return Integer.valueOf(last);
        }
        String wanted = type == boolean.class ? "true or false (or yes or no)" : form();
        throw new LabException(
                last.isEmpty()
                        ? "The result is empty, and should be " + wanted + "."
                        : "The result should be " + wanted + ", not \"" + last + "\".");
    }

    /** As {@link #read}, with any settings given to the builder. */
    @Nullable
    Object resultOf(List<String> lines) {
        if (method.getReturnType() != void.class) {
            return read(lines);
        }
        builder().ifPresent(builder -> SettingLines.forCluster(lines).accept(builder));
        return null;
    }

    private Stream<Object> values() {
        return plain.stream().filter(value -> !(value instanceof LabCluster.Builder));
    }

    private Optional<LabCluster.Builder> builder() {
        Class<LabCluster.Builder> type = LabCluster.Builder.class;
        return arguments.stream().filter(type::isInstance).map(type::cast).findFirst();
    }

    private static String word(@Nullable Object value, String separator) {
        if (value instanceof List<?> list) {
            return list.stream().map(item -> word(item, ":")).collect(joining(separator));
        } else if (value instanceof OptionalInt number) {
            return number.isPresent() ? Integer.toString(number.getAsInt()) : "";
        }
        return Objects.toString(value, "");
    }
}
