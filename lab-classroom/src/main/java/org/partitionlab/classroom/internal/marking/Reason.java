package org.partitionlab.classroom.internal.marking;

/** Why a file, or a whole folder or zip, is not used. */
enum Reason implements HandedIn.Content {
    SYSTEM(Weight.ROUTINE, "it is hidden, or the system's own"),
    BUILT(Weight.ROUTINE, "it is the output of a build"),
    COURSE(Weight.ROUTINE, "it is part of the course"),
    RECEIPT(Weight.ROUTINE, "it is the platform's receipt"),
    OUTPUT(Weight.ROUTINE, "it holds only the feedback or the marks that grade writes"),
    WHOSE(Weight.ROUTINE, "nothing tells whose it is"),
    UNTOUCHED(Weight.ROUTINE, "it is the exercise's file, unchanged"),
    DUPLICATE(Weight.ROUTINE, "it has the same text as the file that was used"),
    OTHER_EXERCISE(Weight.ROUTINE, "it answers an exercise that this run does not mark"),
    OUTRANKED(Weight.ROUTINE, "another file was used for its exercise"),
    UNDECIDED(Weight.ROUTINE, "nothing tells whether it or another file is meant"),

    NO_ANSWERS(Weight.NOTED, "it is no answers file"),
    NO_STUDENT(Weight.NOTED, "it is no answers file, and lies in no student's folder"),
    LINK(Weight.NOTED, "it is a link, which is not followed"),

    NO_EXERCISE(Weight.UNREAD, "it has the answers of no exercise"),
    DOCUMENT(Weight.UNREAD, "only Java and bash source files are read"),
    LINKED_WORK(Weight.UNREAD, "it is a link, which is not followed; put the files in its place"),
    NOT_TEXT(Weight.UNREAD, "it is not text, or is UTF-16 with no byte-order mark; save it as UTF-8"),
    OTHER_ARCHIVE(Weight.UNREAD, "only zip archives are opened; unpack it first"),
    BAD_ZIP(Weight.UNREAD, "it is damaged, has a password, or is no zip"),
    BAD_HAND_IN(Weight.UNREAD, "it is damaged; ask for a new ./lab hand-in"),
    LATER_HAND_IN(Weight.UNREAD, "it is from a later release of the lab; mark with that release"),
    EMPTY(Weight.UNREAD, "it is empty"),
    DAMAGED(Weight.UNREAD, "its data in the zip is damaged"),
    SAME_NAME(Weight.UNREAD, "the zip has several files of this name"),
    CANNOT_READ(Weight.UNREAD, "it cannot be read"),
    LARGE_FILE(Weight.UNREAD, "it is larger than the limit of 1 MB"),
    DEEP_ZIP(Weight.UNREAD, "zips are nested deeper than the limit of 3"),
    DEEP_FOLDER(Weight.UNREAD, "folders are nested deeper than the limit of 100"),
    MANY_ENTRIES(Weight.UNREAD, "the student's zips have more than the limit of 100,000 entries"),
    MUCH_UNPACKED(Weight.UNREAD, "the student's work unpacks to more than the limit of 1 GB"),
    MUCH_TEXT(Weight.UNREAD, "the student's source files are larger than the limit of 100 MB"),
    LARGE_CLASS(Weight.UNREAD, "it is a zip in a zip, and is larger than the limit of 10 GB; unpack it first");

    /** What follows from leaving a file out. */
    enum Weight {
        /** It is in the list of files, and needs no note of its own. */
        ROUTINE,
        /** The student's notes name it too. */
        NOTED,
        /** It may hold answers, so no task that it could answer gets a 0. */
        UNREAD
    }

    private final Weight weight;
    private final String words;

    Reason(Weight weight, String words) {
        this.weight = weight;
        this.words = words;
    }

    Weight weight() {
        return weight;
    }

    String words() {
        return words;
    }
}
