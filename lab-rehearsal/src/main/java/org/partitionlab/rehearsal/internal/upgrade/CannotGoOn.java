package org.partitionlab.rehearsal.internal.upgrade;

/** The cluster is in a state from which no further stage makes sense. */
final class CannotGoOn extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String kafkaSaid;

    CannotGoOn(String what, String kafkaSaid) {
        super(what);
        this.kafkaSaid = kafkaSaid;
    }

    String kafkaSaid() {
        return kafkaSaid;
    }
}
