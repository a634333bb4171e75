package org.partitionlab.classroom.internal.marking;

import java.util.List;
import org.partitionlab.classroom.internal.marking.Unpacker.Delivery;

/**
 * One student's part of the input. It is read when its turn comes, so only one student's files are in memory.
 *
 * @param fileName for their page and their transcripts
 */
public record Submission(String student, String fileName, List<Delivery> deliveries, Syllabus syllabus) {}
