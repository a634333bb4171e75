package org.partitionlab.support.internal;

import java.util.Optional;

/** The cause of a failure, if the disk was full at that moment. The message is {@link DiskSpace}'s sentence. */
public final class FullDiskException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public FullDiskException(String sentence) {
        super(sentence, null, true, false);
    }

    /** The sentence, if this is among the failure's causes. */
    public static Optional<String> behind(Throwable failure) {
        return Causes.of(failure).stream()
                .filter(FullDiskException.class::isInstance)
                .map(Throwable::getMessage)
                .findFirst();
    }
}
