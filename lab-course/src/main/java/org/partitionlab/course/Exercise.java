package org.partitionlab.course;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Marks the test class of an exercise: one {@link Walkthrough}, then its {@link Task}s. Each of them starts on a
 * cluster with no topics.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@ExtendWith(ExerciseExtension.class)
@TestMethodOrder(ExerciseExtension.InLessonOrder.class)
public @interface Exercise {
    /** How many brokers the cluster starts with. */
    int brokers() default 3;

    /** Settings for every node, each as {@code "key=value"}. The lesson should name them. */
    String[] settings() default {};
}
