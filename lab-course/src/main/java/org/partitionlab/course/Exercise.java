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

    /** How many controllers: 1, 3 or 5. */
    int controllers() default 1;

    /** Whether voters can be removed and added. */
    boolean dynamicQuorum() default false;

    /** Whether links can be cut and delayed. */
    boolean network() default false;

    /** Settings for every node, each as {@code "key=value"}. The lesson should name them. */
    String[] settings() default {};
}
