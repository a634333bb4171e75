package org.partitionlab.project;

import static java.util.stream.Collectors.toSet;

import java.lang.annotation.Annotation;
import java.lang.annotation.Target;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * What other people's programs can rely on, as one line for each fact. Removing a line breaks a program. Adding one
 * does not, unless it starts with {@link #DEMAND}: such a line asks something of the program.
 */
final class ApiSurface {
    static final String DEMAND = "demands ";

    private ApiSurface() {}

    static SortedSet<String> ofTypes(Collection<Class<?>> types) {
        SortedSet<String> lines = new TreeSet<>();
        types.stream().filter(ApiSurface::isVisible).forEach(type -> addType(type, lines));
        return lines;
    }

    static SortedSet<String> ofCommands(CommandLine lab) {
        SortedSet<String> lines = new TreeSet<>();
        addCommand("lab", lab, lines);
        lab.getSubcommands().forEach((name, command) -> addCommand("lab " + name, command, lines));
        return lines;
    }

    /** What the later surface has taken away, and what it newly demands of a type or command that was there. */
    static List<String> breaks(Set<String> released, Set<String> now) {
        Set<String> owners = released.stream().map(ApiSurface::ownerOf).collect(toSet());
        return Stream.concat(
                        released.stream()
                                .filter(line -> !line.startsWith(DEMAND) && !now.contains(line))
                                .map(line -> "gone: " + line),
                        now.stream()
                                .filter(line -> line.startsWith(DEMAND) && !released.contains(line))
                                .filter(line -> owners.contains(ownerOf(line)))
                                .map(line -> "new: " + line))
                .toList();
    }

    private static String ownerOf(String line) {
        return line.replaceFirst("^" + DEMAND, "").split(": ", 2)[0];
    }

    private static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers())
                && !type.getName().contains(".internal.")
                && (type.getDeclaringClass() == null || isVisible(type.getDeclaringClass()));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static void addType(Class<?> type, Set<String> lines) {
        String owner = type.getName() + ": ";
        lines.add(owner + (type.isInterface() ? "interface" : "class"));
        if (!Modifier.isFinal(type.getModifiers()) && !type.isSealed()) {
            lines.add(owner + "can be extended");
        }
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .forEach(parent -> lines.add(owner + "is a " + parent.getTypeName()));
        for (Annotation annotation : type.getDeclaredAnnotations()) {
            if (annotation instanceof Target target) {
                Stream.of(target.value()).forEach(place -> lines.add(owner + "goes on " + place));
            } else if (annotation.annotationType().getPackageName().equals("java.lang.annotation")) {
                lines.add(owner + "is " + annotation.annotationType().getSimpleName());
            }
        }
        Stream.of(type.getDeclaredFields())
                .filter(field -> isVisible(field.getModifiers()))
                .forEach(field -> lines.add(owner + field.toGenericString().replace(type.getName() + ".", "")));
        Stream.concat(Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
                .forEach(member -> addMember(type, member, lines));
    }

    private static void addMember(Class<?> type, Executable member, Set<String> lines) {
        String signature = member.toGenericString()
                .replace(type.getName() + ".", "")
                .replaceAll("\\b(final|synchronized|abstract|default) ", "")
                .replaceAll("\\bjava\\.(lang|util)\\.(?=[A-Z])", "");
        Object usual = member instanceof Method method ? method.getDefaultValue() : null;
        String line = type.getName() + ": " + signature + (member.isVarArgs() ? " with varargs" : "");
        lines.add(line);
        if (usual != null) {
            lines.add(line + " default " + Arrays.deepToString(new Object[] {usual}));
        } else if (Modifier.isAbstract(member.getModifiers())) {
            lines.add(DEMAND + line);
        }
    }

    private static void addCommand(String name, CommandLine command, Set<String> lines) {
        lines.add(name + ": exists");
        for (ArgSpec argument : command.getCommandSpec().args()) {
            List<String> names = argument instanceof OptionSpec option
                    ? List.of(option.names())
                    : List.of("argument "
                            + (command.getCommandSpec().positionalParameters().indexOf(argument) + 1));
            for (String each : names) {
                String line = name + ": " + each;
                lines.add(line + (argument.arity().max() == 0 ? " is a switch" : " takes a value"));
                if (argument.isMultiValue()) {
                    lines.add(line + " may be repeated");
                }
                if (!argument.splitRegex().isEmpty()) {
                    lines.add(line + " is split at " + argument.splitRegex());
                }
                if (argument.type().isEnum()) {
                    Stream.of(argument.type().getEnumConstants()).forEach(value -> lines.add(line + " takes " + value));
                }
                if (argument.required()) {
                    lines.add(DEMAND + line);
                }
            }
        }
    }
}
