package org.partitionlab.classroom.internal.marking;

import java.util.Locale;

/** What a file's name says of its content. */
enum FileKind {
    JAVA,
    SCRIPT,
    /** It is read, since some platforms and mail servers take no {@code .sh} file. */
    PLAIN,
    ZIP,
    OTHER_ARCHIVE,
    OTHER;

    static FileKind of(String name) {
        String lower = name.toLowerCase(Locale.ROOT).replaceFirst("(\\.(?:java|sh|bash|zsh))\\.txt$", "$1");
        return switch (lower.contains(".") ? lower.substring(lower.lastIndexOf('.') + 1) : "") {
            case "java" -> JAVA;
            case "sh", "bash", "zsh" -> SCRIPT;
            case "", "txt" -> PLAIN;
            case "zip" -> ZIP;
            case "rar", "7z", "tar", "tgz", "gz", "bz2", "xz", "zst", "egg", "alz" -> OTHER_ARCHIVE;
            default -> OTHER;
        };
    }

    /** Whether such a file is somebody's work, whatever it turns out to hold. */
    boolean isWork() {
        return this != PLAIN && this != OTHER;
    }
}
