package org.partitionlab.course;
import java.lang.annotation.Target;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Retention;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;

/**
 * What {@code ./lab try} asks a person, in place of calling this one of the {@link AnswerMethods}. {@code $1},
 * {@code $2} and so on stand for the arguments, as {@code answers.sh} gets them.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Question {
    /** A question if the method returns a value, and otherwise an instruction. */
    String value();
}
