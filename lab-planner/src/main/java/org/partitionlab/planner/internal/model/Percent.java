package org.partitionlab.planner.internal.model;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.support.internal.LabException;

/** Shares, as people read and write them. */
public final class Percent {
    private static final Pattern PERCENT = Pattern.compile("(\\d{1,3}(?:[.,]\\d{1,3})?|\\.\\d{1,3}) ?(%?)");

    private Percent() {}

    /** Reads {@code 5} or {@code 5%} as 0.05, as the value of this option. */
    public static double parse(String text, String option) {
        Matcher parts = PERCENT.matcher(text.strip());
        double percent = parts.matches() ? Double.parseDouble(parts.group(1).replace(',', '.')) : 0;
        if (percent <= 0 || percent > 100) {
            throw new LabException(option + " cannot use \"" + text + "\". Give a percentage above 0, and up to 100%.");
        }
        if (percent < 1 && parts.group(2).isEmpty()) {
            throw new LabException(option + " " + text + " is ambiguous. Write " + exact(percent) + " or "
                    + exact(percent / 100) + ".");
        }
        return percent / 100;
    }

    /** With no more digits than it needs, such as {@code 7.5%}. */
    public static String exact(double share) {
        return String.format(Locale.ROOT, "%.3f", 100 * share).replaceFirst("\\.?0*$", "") + "%";
    }

    public static String of(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    /** Such as {@code +4.2%}. */
    public static String signed(double share) {
        return String.format(Locale.ROOT, "%+.1f%%", 100 * share).replace("-0.0", "+0.0");
    }
}
