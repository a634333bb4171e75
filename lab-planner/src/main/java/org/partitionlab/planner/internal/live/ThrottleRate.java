package org.partitionlab.planner.internal.live;

import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.support.internal.LabException;

/** Reads a rate as people write it: {@code 50000000}, {@code 50M} or {@code 1.5 MB/s}. The units are decimal. */
public final class ThrottleRate {
    private static final Pattern RATE = Pattern.compile("(\\d{1,12}(?:\\.\\d{1,3})?) ?([kmgKMG]?)B?(?i:/s)?");
    private static final Pattern MAYBE_BITS = Pattern.compile("([\\d.]+) ?((?i:[kmg])?)i?(?:b|(?i:bits?))(?i:/s|ps)?");
    private static final List<String> UNITS = List.of("", "k", "m", "g");

    private ThrottleRate() {}

    /**
     * Bytes a second; empty for {@code none}.
     *
     * @throws LabException if the text is no rate, may mean bits, or is less than one byte a second
     */
    public static OptionalLong parse(String text) {
        if (text.strip().equalsIgnoreCase("none")) {
            return OptionalLong.empty();
        }
        Matcher bits = MAYBE_BITS.matcher(text.strip());
        if (bits.matches()) {
            throw new LabException(
                    "--throttle \"" + text + "\" is ambiguous: a small b often means bits, and Kafka counts"
                            + " bytes. If you mean bytes, write " + bits.group(1)
                            + bits.group(2).toUpperCase(Locale.ROOT)
                            + "B/s. If you mean bits, divide by 8 first.");
        }
        Matcher rate = RATE.matcher(text.strip());
        if (rate.matches()) {
            int power = UNITS.indexOf(rate.group(2).toLowerCase(Locale.ROOT));
            double bytes = Double.parseDouble(rate.group(1)) * Math.pow(1000, power);
            // In 50.000 the point may well separate thousands, since there is no part of a byte.
            if (bytes >= 1 && (power > 0 || !rate.group(1).contains("."))) {
                return OptionalLong.of(Math.round(bytes));
            }
        }
        throw new LabException(
                "--throttle cannot use \"" + text + "\". Give bytes a second, as in 50000000 or 50M, or none.");
    }
}
