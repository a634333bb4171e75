package org.partitionlab.cluster.internal.compat;

import java.lang.reflect.Field;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Kafka's first broker registers a JMX bean for changing Log4j's levels, and starts all of Log4j for it, whichever back
 * end does the logging. Without the bean, Log4j starts only if somebody asks for {@code broker-loggers}.
 */
public final class LoggerBean {

    private LoggerBean() {}

    /** Earlier releases have no such switch, and register the bean as their classes load. */
    public static void skip() {
        try {
            Field done = Class.forName(
                            "org.apache.kafka.server.logger.Log4jControllerRegistration", true, Reflection.loader())
                    .getDeclaredField("REGISTERED");
            done.setAccessible(true);
            ((AtomicBoolean) done.get(null)).set(true);
        } catch (ReflectiveOperationException notInThisRelease) {
            // It only costs time.
        }
    }
}
