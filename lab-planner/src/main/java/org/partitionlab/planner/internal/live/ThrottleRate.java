package org.partitionlab.planner.internal.live;

import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.planner.internal.model.ByteSize;
import org.partitionlab.support.internal.LabException;

/** Reads a rate as people write it: {@code 50000000}, {@code 50M} or {@code 1.5 MB/s}. The units are decimal. */
public final class ThrottleRate {
    /** For a large job. It leaves more than half of a network of 1 Gbit/s to the clients. */
    public static final long DEFAULT = 50_000_000;

    private static final Pattern MAYBE_BITS =
            Pattern.compile("([\\d.]+) ?((?i:[kmgtp])?)i?(?:b|(?i:bits?))(?i:/s|ps)?");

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
        OptionalLong rate = ByteSize.parse(text.strip().replaceFirst("(?i)/s$", ""));
        if (rate.isPresent()) {
            return rate;
        }
        throw new LabException(
                "--throttle cannot use \"" + text + "\". Give bytes a second, as in 50000000 or 50M, or none.");
    }
}
