package org.partitionlab.handouts.internal;

/** Whom a handout is for. */
enum Edition {
    STUDENT("student", "Student edition"),
    INSTRUCTOR("instructor", "Instructor edition");

    private final String folder;
    private final String label;

    Edition(String folder, String label) {
        this.folder = folder;
        this.label = label;
    }

    String folder() {
        return folder;
    }

    String label() {
        return label;
    }
}
