package org.partitionlab.cluster;

import java.util.Locale;
import org.partitionlab.cluster.internal.compat.KafkaJars;
import org.partitionlab.support.internal.JavaCommand;

/** Names the causes that would otherwise surface as obscure errors from inside Kafka. */
final class PlatformCheck {
    private PlatformCheck() {}

    static void check() {
        if (System.getProperty("os.name", "").startsWith("Windows")) {
            throw new LabClusterException("Kafka cannot rename open log directories on native Windows, so deleting a"
                    + " topic or moving a replica would stop the broker. Run this under WSL2.");
        }
        // The user's CLASSPATH may hold any Kafka. No node then runs on this class path.
        KafkaJars.fault().filter(fault -> !JavaCommand.hasUsersClassPath()).ifPresent(fault -> {
            throw LabClusterException.unusable(fault, null);
        });
        Locale locale = Locale.getDefault();
        if (!"I".toLowerCase(locale).equals("i")) {
            throw new LabClusterException("Kafka does not start under the default locale " + locale
                    + ", where the lower case of I is not i. Start the JVM with -Duser.language=en -Duser.country=US.");
        }
    }
}
