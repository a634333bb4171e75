package org.partitionlab.course.internal.answers;

/** Thrown by {@code Lab.todo()}. An Error, so that a student's {@code catch (Exception)} does not hide it. */
public final class ToDo extends Error {
    private static final long serialVersionUID = 1L;
}
