package org.partitionlab.rehearsal.internal.program;

/** Why a program breaks its promise, and what mends that. Users' scripts read the names, and the manual lists them. */
public enum Cause {
    ACKS("It writes with acks=0 or acks=1, as its requests show. Then a leader acknowledges records that no other"
            + " broker has, and they are gone when it is replaced. Set acks=all, on a topic with"
            + " min.insync.replicas=2."),
    PRINTS_TOO_EARLY("It likely prints a value before Kafka has acknowledged it, or also when the send has failed, or"
            + " it writes with acks=1. Print in the delivery callback, and only if that has no"
            + " error. Flush before the exit."),
    OFFSET_RESET("It likely has auto.offset.reset=latest, which is the default. A group has no commit for a new"
            + " partition, so it starts at the end, and skips what was written before it noticed. Set"
            + " auto.offset.reset=earliest (fromBeginning: true in kafkajs)."),
    NO_COMMITS("It commits no offsets, so it likely starts at the end of each partition. Give it a group.id that"
            + " stays the same, and let it commit."),
    COMMIT_BEFORE_WORK("It likely commits before the work is done. Commit afterwards. If other threads do the work,"
            + " set enable.auto.commit=false. In librdkafka, set enable.auto.offset.store=false, and store each offset"
            + " after the work. Output that goes through an asynchronous logger looks the same."),
    OUTPUT_NOT_AWAITED("It likely commits before Kafka has acknowledged its output, or passes over a failed write."
            + " Flush, check each result, and only then commit. Or put both into one transaction."),
    SKIPS_RECORDS("It leaves records out even with no fault. It likely filters them, or cannot parse them. Give"
            + " --value a template that it accepts."),
    IDEMPOTENCE("Its producer is not idempotent: its records have no producer id. So a retry writes a record again,"
            + " or after a later one. Set enable.idempotence=true (idempotent: true in kafkajs)."),
    SENDS_AGAIN("Its producer is idempotent, so it likely sends a value again by itself after an error, or from"
            + " several threads. Leave retries to the client, with a long delivery.timeout.ms."),
    COMMIT_AFTER_WORK("It likely does the work and commits afterwards, so that work since the last commit is done"
            + " again. That is at-least-once. Remember which ids are done, together with the result. For an output"
            + " topic, put the records and the offsets into one transaction."),
    KEY_IGNORED("It writes the records of one key to several partitions, and Kafka keeps order only within one. Send"
            + " each record with its key."),
    PARALLEL_WORK(
            "It likely hands the records of one key to several threads. Give each key, or each partition, to one."),
    EXITS("It ends on an error. Catch those that pass, such as a failed commit or a lost connection, and go on. If a"
            + " supervisor restarts it in production, give the command as a loop: while :; do COMMAND; done"),
    NEW_PARTITIONS("It likely assigns its partitions once, at the start. Use subscribe, or look for new partitions"
            + " from time to time. If metadata.max.age.ms is longer than --patience, raise that."),
    NEVER_RESUMES("It runs, but likely its loop or its client has ended on an error, which program.log may show. Make"
            + " a new client after such an error, or exit. If one of its timers is longer than"
            + " --patience, raise that.");

    private final String advice;

    Cause(String advice) {
        this.advice = advice;
    }

    public String advice() {
        return advice;
    }
}
