package org.partitionlab.planner.internal.live;

import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.support.internal.LabException;

/** Reads a rate as people write it: {@code 50000000}, {@code 50M} or {@code 1.5 MB/s}. The units are decimal. */
public final class ThrottleRate {
    private static final Pattern RATE = Pattern.compile("(?i)(\\d{1,12}(?:\\.\\d{1,3})?) ?([kmg]?)b?(?:/s)?");
    private static final List<String> UNITS = List.of("", "k", "m", "g");

    private ThrottleRate() {}

    /**
     * Bytes a second; empty for {@code none}.
     *
     * @throws LabException if the text is no rate, or less than one byte a second
     */
    public static OptionalLong parse(String text) {
        if (text.strip().equalsIgnoreCase("none")) {
            return OptionalLong.empty();
        }
        Matcher rate = RATE.matcher(text.strip());
        if (rate.matches()) {
            int power = UNITS.indexOf(rate.group(2).toLowerCase(Locale.ROOT));
            double bytes = Double.parseDouble(rate.group(1)) * Math.pow(1000, power);
            if (bytes >= 1) {
                return OptionalLong.of((long) bytes);
            }
        }
        throw new LabException(
                "--throttle cannot use \"" + text + "\". Give bytes a second, as in 50000000 or 50M, or none.");
    }
}
