package org.partitionlab.cluster.internal.compat;

import java.security.Provider;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.security.auth.callback.CallbackHandler;
import javax.security.sasl.SaslClient;
import javax.security.sasl.SaslClientFactory;
import javax.security.sasl.SaslException;
import javax.security.sasl.SaslServer;
import javax.security.sasl.SaslServerFactory;
import org.jspecify.annotations.Nullable;

/**
 * Lets several releases in one JVM do logins. Kafka registers its SASL mechanisms JVM-wide, where the first release
 * wins, and its classes then fail on the callbacks of any other. This provider comes before it, and takes each
 * mechanism from the release that asks.
 */
public final class SaslMechanisms extends Provider {

    private static final long serialVersionUID = 1L;
    private static final String PACKAGE = "org.apache.kafka.common.security.";

    private SaslMechanisms() {
        super("PartitionLabSasl", "1", "Kafka's SASL mechanisms, each from the caller's own release");
        add("SaslServerFactory", "PLAIN", "plain.internals.PlainSaslServer$PlainSaslServerFactory");
        for (String scram : List.of("SCRAM-SHA-256", "SCRAM-SHA-512")) {
            add("SaslServerFactory", scram, "scram.internals.ScramSaslServer$ScramSaslServerFactory");
            add("SaslClientFactory", scram, "scram.internals.ScramSaslClient$ScramSaslClientFactory");
        }
    }

    /** A second call does nothing. */
    public static void install() {
        java.security.Security.insertProviderAt(new SaslMechanisms(), 1);
    }

    private void add(String type, String mechanism, String kafkasFactory) {
        putService(new Service(this, type, mechanism, Factory.class.getName(), null, null) {
            @Override
            public Object newInstance(Object parameter) {
                return new Factory(mechanism, PACKAGE + kafkasFactory);
            }
        });
    }

    /** For a caller that is not Kafka it makes nothing, so that Java asks the next provider. */
    private record Factory(String mechanism, String className) implements SaslServerFactory, SaslClientFactory {

        private Optional<Object> kafkas(@Nullable CallbackHandler handler) {
            try {
                ClassLoader loader = handler == null ? null : handler.getClass().getClassLoader();
                return Class.forName(PACKAGE + "auth.AuthenticateCallbackHandler", false, loader)
                                .isInstance(handler)
                        ? Optional.of(Class.forName(className, true, loader)
                                .getConstructor()
                                .newInstance())
                        : Optional.empty();
            } catch (ReflectiveOperationException notKafka) {
                return Optional.empty();
            }
        }

        @Override
        public @Nullable SaslServer createSaslServer(
                String name, String protocol, String server, Map<String, ?> settings, CallbackHandler handler)
                throws SaslException {
            return kafkas(handler).orElse(null) instanceof SaslServerFactory factory
                    ? factory.createSaslServer(name, protocol, server, settings, handler)
                    : null;
        }

        @Override
        public @Nullable SaslClient createSaslClient(
                String[] names,
                String user,
                String protocol,
                String server,
                Map<String, ?> settings,
                CallbackHandler handler)
                throws SaslException {
            return kafkas(handler).orElse(null) instanceof SaslClientFactory factory
                    ? factory.createSaslClient(names, user, protocol, server, settings, handler)
                    : null;
        }

        @Override
        public String[] getMechanismNames(Map<String, ?> settings) {
            return new String[] {mechanism};
        }
    }
}
