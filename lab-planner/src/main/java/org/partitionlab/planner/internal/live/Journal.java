package org.partitionlab.planner.internal.live;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.support.internal.JsonFormat;
import org.partitionlab.support.internal.LabException;

/**
 * All that an apply must remember. Each part is saved before the change that it is about, and how far the moves have
 * got is read from the cluster, so a kill at any moment leaves nothing to mend. Its collections are changed in place.
 *
 * @param format the version of this file format
 * @param clusterId the cluster that it belongs to
 * @param plan the plan as it was given
 * @param rollback the partitions that it changes, as they were
 * @param elections the moves that need a preferred election afterwards
 * @param detours partitions as a resume found them, after somebody else had moved them
 * @param cancelled the names of the partitions whose moves the job has set out to cancel
 * @param topicIds by topic, the id that it had; empty text if it was gone already
 * @param topicThrottles for each topic that the job may have throttled, the throttle settings that it had
 * @param overwritten the topics whose lists of throttled replicas the job may have replaced, and not added to
 * @param brokerThrottles for each broker that the job may have throttled, the throttle settings that it had
 * @param rates every rate that the job has used, the present one last; 0 stands for no throttle
 * @param anyRate the brokers on which the job may have set a rate that is not in {@code rates}
 * @param disks the log directories that the plan names
 * @param rollbackDisks where the replicas were that it takes off their disks
 * @param diskThrottles those of {@code brokerThrottles} on which the job may have throttled the disks
 */
record Journal(
        int format,
        String clusterId,
        List<Move> plan,
        List<Move> rollback,
        List<Move> elections,
        List<Move> detours,
        List<String> cancelled,
        Map<String, String> topicIds,
        Map<String, Map<String, String>> topicThrottles,
        List<String> overwritten,
        Map<Integer, Map<String, String>> brokerThrottles,
        List<Long> rates,
        List<Integer> anyRate,
        List<DiskWish> disks,
        List<DiskWish> rollbackDisks,
        List<Integer> diskThrottles) {

    private static final int FORMAT = 3;
    private static final JsonFormat<Journal> JSON = new JsonFormat<>("a journal", FORMAT, Journal.class);
    private static final JsonFormat<Format1> JSON_1 = new JsonFormat<>("a journal", 1, Format1.class);

    private static final JsonFormat<Format2> JSON_2 = new JsonFormat<>("a journal", 2, Format2.class);

    /** It has no disks. */
    record Format2(
            int format,
            String clusterId,
            List<Move> plan,
            List<Move> rollback,
            List<Move> elections,
            List<Move> detours,
            List<String> cancelled,
            Map<String, String> topicIds,
            Map<String, Map<String, String>> topicThrottles,
            List<String> overwritten,
            Map<Integer, Map<String, String>> brokerThrottles,
            List<Long> rates,
            List<Integer> anyRate) {

        Format2 {
            requireNonNull(clusterId, "it names no cluster");
        }

        Journal migrated() {
            return new Journal(
                    FORMAT,
                    clusterId,
                    plan,
                    rollback,
                    elections,
                    detours,
                    cancelled,
                    topicIds,
                    topicThrottles,
                    overwritten,
                    brokerThrottles,
                    rates,
                    anyRate,
                    List.of(),
                    new ArrayList<>(),
                    new ArrayList<>());
        }
    }

    /** It has no topic ids, and does not say which rate was set. */
    record Format1(
            int format,
            String clusterId,
            List<Move> plan,
            List<Move> rollback,
            List<Move> elections,
            Map<String, Map<String, String>> topicThrottles,
            Map<Integer, Map<String, String>> brokerThrottles) {

        Format1 {
            requireNonNull(clusterId, "it names no cluster");
        }

        Journal migrated() {
            Journal journal = Journal.of(clusterId, new Plan(plan));
            journal.rollback.addAll(rollback);
            journal.elections.addAll(elections);
            journal.topicThrottles.putAll(topicThrottles);
            journal.overwritten.addAll(topicThrottles.keySet());
            journal.brokerThrottles.putAll(brokerThrottles);
            journal.anyRate.addAll(brokerThrottles.keySet());
            return journal;
        }
    }

    Journal {
        requireNonNull(clusterId, "it names no cluster");
    }

    /** For a job that has done nothing yet. */
    static Journal of(String clusterId, Plan plan) {
        return new Journal(
                FORMAT,
                clusterId,
                plan.moves(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new TreeMap<>(),
                new TreeMap<>(),
                new ArrayList<>(),
                new TreeMap<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                plan.disks(),
                new ArrayList<>(),
                new ArrayList<>());
    }

    static Optional<Journal> read(Path file) throws IOException {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            if (JSON_1.matches(file)) {
                return Optional.of(JSON_1.read(file).migrated());
            }
            return Optional.of(JSON_2.matches(file) ? JSON_2.read(file).migrated() : JSON.read(file));
        } catch (LabException e) {
            throw new LabException(e.getMessage() + " Nothing was changed.", e);
        }
    }

    Plan wholePlan() {
        return new Plan(plan, disks);
    }

    /** The rollback with its disks. A partition whose list stays is in it if one of its replicas changes its disk. */
    Plan wayBack() {
        Map<String, Move> entries = new Plan(rollback).byName();
        Map<String, Move> planned = new Plan(plan).byName();
        rollbackDisks.forEach(was -> entries.computeIfAbsent(was.name(), planned::get));
        List<DiskWish> held = rollbackDisks.stream()
                .filter(was ->
                        requireNonNull(entries.get(was.name())).replicas().contains(was.broker()))
                .toList();
        return new Plan(List.copyOf(entries.values()), held);
    }

    /** Each list that a partition of the job may have been moved from. */
    Stream<Move> origins() {
        return Stream.concat(rollback.stream(), detours.stream());
    }

    void write(Path file) throws IOException {
        JSON.write(file, this);
    }
}
