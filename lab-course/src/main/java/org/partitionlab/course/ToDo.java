package org.partitionlab.course;

/** Thrown by {@link Lab#todo()}. An Error, so that a student's {@code catch (Exception)} does not hide it. */
final class ToDo extends Error {
    private static final long serialVersionUID = 1L;
}
