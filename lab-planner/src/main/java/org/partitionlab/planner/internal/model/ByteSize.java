package org.partitionlab.planner.internal.model;

import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a number of bytes as people write it: {@code 500G}, {@code 1.5 TB} or {@code 100Gi}. */
public final class ByteSize {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,18}(?:\\.\\d{1,3})?) ?(?i:([kmgtp])(i?))?[Bb]?");
    private static final double LARGEST = 1e18;

    private ByteSize() {}

    /** Empty if the text is no size, or less than a byte. The units are decimal, unless they have an i. */
    public static OptionalLong parse(String text) {
        Matcher size = SIZE.matcher(text.strip());
        // In 50.000 the point may well separate thousands, since there is no part of a byte.
        if (!size.matches() || (size.group(2) == null && size.group(1).contains("."))) {
            return OptionalLong.empty();
        }
        double bytes = Double.parseDouble(size.group(1));
        if (size.group(2) != null) {
            int power = 1 + "kmgtp".indexOf(size.group(2).toLowerCase(Locale.ROOT));
            bytes *= Math.pow(size.group(3).isEmpty() ? 1000 : 1024, power);
        }
        return bytes >= 1 && bytes <= LARGEST ? OptionalLong.of(Math.round(bytes)) : OptionalLong.empty();
    }
}
