package org.partitionlab.classroom.internal.roster;

import java.util.List;

/**
 * One student of a roster.
 *
 * @param label what their row is called
 * @param names their whole name, in each way that the roster has it
 * @param logins user names and e-mail addresses, also without the domain
 * @param numbers ids that the school gave them
 * @param platformId the id that the platform puts in its export's file names; empty if the roster does not have it
 */
public record Enrolled(
        String label, List<String> names, List<String> logins, List<String> numbers, String platformId) {}
