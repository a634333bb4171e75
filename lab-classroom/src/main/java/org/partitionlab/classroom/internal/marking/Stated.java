package org.partitionlab.classroom.internal.marking;

import java.nio.file.Path;
import java.util.Set;

/**
 * What the instructor has said of the input, which no name or content overrules.
 *
 * @param students rows that are each one student's
 * @param sections what would be rows, but hold students
 * @param outputs folders that this run writes to
 */
public record Stated(Set<String> students, Set<String> sections, Set<Path> outputs) {}
