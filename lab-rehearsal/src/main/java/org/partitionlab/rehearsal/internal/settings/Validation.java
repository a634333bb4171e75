package org.partitionlab.rehearsal.internal.settings;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Secrets;

/**
 * Asks two releases what they say to a node's settings, the ones that no rehearsal can have included. It starts no
 * node, binds and contacts no address, and runs neither a config provider nor a plug-in.
 */
public final class Validation {
    private final ReleaseApi from;
    private final ReleaseApi to;
    private final KnownKeys known;
    private final KnownKeys knownAfter;

    /** What the newer release has against some keys. No secret is in it. */
    public sealed interface Objection {
        List<String> keys();
    }

    /** {@code keys} is empty if no one key could be shown to be at fault. */
    public record Refused(List<String> keys, String words) implements Objection {}

    /** {@code readByKafka} is false for a plug-in's key, of which it is not known what it does with the class. */
    public record ClassGone(List<String> keys, String name, boolean readByKafka) implements Objection {}

    /**
     * What came of validating a file.
     *
     * @param objections one for each cause
     * @param supplied the keys that Kafka demands, and for which the lab stood in
     * @param onlyOneByOne the keys that could not be validated together with the others
     */
    public record Result(List<Objection> objections, List<String> supplied, List<String> onlyOneByOne) {}

    public Validation(ReleaseApi from, ReleaseApi to) {
        this.from = from;
        this.to = to;
        known = new KnownKeys(from, to);
        knownAfter = new KnownKeys(to);
    }

    /**
     * Validates a whole file. {@code role} is the node's if the file names none, and {@code what} names the file.
     *
     * @throws LabException if the older release refuses it, so that no cluster can be running on it
     */
    public Result ofFile(Map<String, String> file, String role, String what) {
        Map<String, String> rest = checkable(file);
        List<String> oneByOne = takeAwayWhatNeedsUnknowns(file, rest, role);
        List<String> supplied = WholeFile.of(rest, role).keySet().stream()
                .filter(key -> !rest.containsKey(key))
                .toList();
        refusal(from, rest, role).ifPresent(words -> {
            throw new LabException("Kafka " + from.version() + " itself refuses " + what
                    + ", so no cluster can be running on them.\n" + Secrets.hiddenIn(words, file)
                    + (supplied.isEmpty()
                            ? ""
                            : "\nThe lab stood in for these keys, which the settings lack: "
                                    + String.join(", ", supplied) + "."));
        });
        List<Objection> objections = ofEach(file);
        objections.forEach(objection -> takeAway(objection.keys(), rest, role));
        // Kafka stops at its first objection, so each is taken away to bring out the next.
        while (refusal(from, rest, role).isEmpty()) {
            Optional<String> words = refusal(to, rest, role);
            if (words.isEmpty()) {
                return new Result(objections, supplied, oneByOne);
            }
            List<String> keys = atFault(rest, role, words.get());
            objections.add(new Refused(keys, Secrets.hiddenIn(words.get(), file)));
            if (keys.isEmpty()) {
                break;
            }
            takeAway(keys, rest, role);
        }
        oneByOne.addAll(rest.keySet());
        return new Result(objections, supplied, oneByOne);
    }

    /** Validates each key by itself, as Kafka does with a dynamic setting and with one listener's. */
    public List<Objection> ofEach(Map<String, String> settings) {
        List<Objection> objections = new ArrayList<>();
        Map<String, String> checkable = checkable(settings);
        new TreeMap<>(settings).forEach((key, value) -> {
            Optional<String> gone = known.kafkasClassesIn(value).stream()
                    .filter(name -> !to.hasClass(name))
                    .findFirst();
            boolean removed = known.reads(key) && !knownAfter.reads(key);
            if (gone.isPresent() && !removed) {
                objections.add(new ClassGone(List.of(key), gone.get(), known.reads(key)));
            } else if (checkable.containsKey(key)) {
                knownAfter
                        .definedAs(key)
                        .flatMap(defined -> to.refusal(SettingKind.BROKER, defined, value))
                        .ifPresent(
                                words -> objections.add(new Refused(List.of(key), Secrets.hiddenIn(words, settings))));
            }
        });
        return objections;
    }

    /** A key may be valid only beside another, whose value is not known here. Returns the keys taken away. */
    private List<String> takeAwayWhatNeedsUnknowns(Map<String, String> file, Map<String, String> rest, String role) {
        List<String> unknown = file.keySet().stream()
                .filter(key -> known.reads(key) && !rest.containsKey(key))
                .toList();
        List<String> taken = new ArrayList<>();
        if (unknown.stream().anyMatch(WholeFile::isWiring)
                && refusal(from, rest, role).isPresent()) {
            rest.keySet().stream().filter(WholeFile::isWiring).forEach(taken::add);
            taken.forEach(rest::remove);
        }
        while (true) {
            List<String> beside = refusal(from, rest, role)
                    .filter(words -> !KeyNames.in(words, unknown).isEmpty())
                    .map(words -> KeyNames.in(words, rest.keySet()))
                    .orElse(List.of());
            if (beside.isEmpty()) {
                return taken;
            }
            taken.addAll(beside);
            beside.forEach(rest::remove);
        }
    }

    /** Kafka would run a config provider, and load a plug-in's class. */
    private Map<String, String> checkable(Map<String, String> settings) {
        Map<String, String> checkable = new TreeMap<>(settings);
        checkable
                .entrySet()
                .removeIf(setting -> setting.getKey().startsWith("config.providers")
                        || !known.reads(setting.getKey())
                        || BrokerSettings.isPlaceholder(setting.getValue())
                        || known.namesPlugIn(setting.getKey(), setting.getValue()));
        return checkable;
    }

    /** The keys that the words name, or else the first one without which Kafka says something else. */
    private List<String> atFault(Map<String, String> settings, String role, String words) {
        List<String> named = KeyNames.in(words, settings.keySet());
        if (!named.isEmpty()) {
            return named;
        }
        return settings.keySet().stream()
                .sorted(Comparator.comparing(WholeFile::isWiring))
                .filter(key -> {
                    Map<String, String> without = new TreeMap<>(settings);
                    without.remove(key);
                    return refusal(from, without, role).isEmpty()
                            && !refusal(to, without, role).equals(Optional.of(words));
                })
                .limit(1)
                .toList();
    }

    private void takeAway(Collection<String> keys, Map<String, String> settings, String role) {
        keys.forEach(settings::remove);
        if (keys.stream().anyMatch(WholeFile::isWiring)
                && refusal(from, settings, role).isPresent()) {
            settings.keySet().removeIf(WholeFile::isWiring);
        }
    }

    private static Optional<String> refusal(ReleaseApi release, Map<String, String> settings, String role) {
        return release.refusalOfFile(WholeFile.of(settings, role));
    }
}
