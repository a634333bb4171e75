package org.partitionlab.course;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Marks the method that checks one task. It takes a {@link Check}. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@Test
@Tag("task")
public @interface Task {
    /** The task's number. Its title is in the lesson, on the line {@code === Task 1: Title}. */
    int value();
}
