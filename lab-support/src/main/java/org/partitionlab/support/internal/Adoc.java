package org.partitionlab.support.internal;

import java.util.Base64;
import java.util.regex.Pattern;

/** Puts text into AsciiDoc so that it stays text, whatever markup it resembles. */
public final class Adoc {
    /** What the preprocessor would act on even inside a listing, what would end the listing, and our own marks. */
    private static final Pattern UNSAFE_LINE = Pattern.compile(
            "(?m)^(?:\\\\?(?:include|ifdef|ifndef|ifeval|endif)::|-{4,}\\h*$|// (?:end )?varies|\\[#|=+ |xref:)");

    private static final Pattern PLAIN_CODE = Pattern.compile("[^+`\\\\\\s](?:[^+`\\\\\\n]*[^+`\\\\\\s])?");
    private static final Pattern MARKUP = Pattern.compile("[<>&{}|*_#^~+\\[\\]\\\\`@\"]|:(?!"
            + " )|-(?=-)|;(?! )|\\.(?=\\.)|\\((?=[CRT(])|^[^\\p{L}]|(?<=^[A-Z]{1,9})[.:](?= )");

    private Adoc() {}

    /** One line of text. Markup characters become character references, which HTML and PDF both show as they are. */
    public static String text(String text) {
        return references(MARKUP, text.strip().replaceAll("[\\s\\p{Cntrl}\\u2028\\u2029\\u0085]+", " "));
    }

    /** Text for a title, where a colon would start a subtitle. */
    public static String title(String text) {
        return text(text).replace(":", "&#58;");
    }

    /** Narration, in which backticks enclose code. */
    public static String prose(String text) {
        String[] parts = text.split("`", -1);
        if (parts.length % 2 == 0) {
            return text(text);
        }
        StringBuilder prose = new StringBuilder();
        for (int i = 0; i < parts.length; i++) {
            String part = parts[i];
            if (i % 2 == 1) {
                prose.append(code(part));
            } else if (i == 0) {
                prose.append(text(part)).append(part.endsWith(" ") ? " " : "");
            } else {
                // The letter keeps the rules for the start of a line from applying in its middle.
                prose.append(text("x" + part + "x").replaceAll("^x|x$", ""));
            }
        }
        return prose.toString();
    }

    public static String code(String code) {
        return PLAIN_CODE.matcher(code).matches() ? "``+" + code + "+``" : "``" + text(code) + "``";
    }

    /** A listing block. Its only substitution is that of HTML's special characters, so {@code <1>} is no callout. */
    public static String listing(String role, String content) {
        String text = content.stripTrailing().replace("\r", "");
        // An indented line is never a directive or a delimiter, and indent=0 takes the indent off again.
        return UNSAFE_LINE.matcher(text).find()
                ? "[." + role + ",subs=specialchars,indent=0]\n----\n" + ConsoleText.indent(text, 1) + "----\n\n"
                : "[." + role + ",subs=specialchars]\n----\n" + text + "\n----\n\n";
    }

    /** The address of an image that lives in the document itself. */
    public static String embedded(String type, byte[] content) {
        return "data:image/" + type + ";base64," + Base64.getEncoder().encodeToString(content);
    }

    private static String references(Pattern markup, String text) {
        // A reference ends in a semicolon, and two in a row would start a description list.
        return markup.matcher(text)
                .replaceAll(found -> "&#" + found.group().codePointAt(0) + ";")
                .replace(";;", ";&#59;");
    }
}
