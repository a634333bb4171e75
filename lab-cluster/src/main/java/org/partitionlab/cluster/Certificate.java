package org.partitionlab.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.partitionlab.cluster.internal.node.Port;

/** A new self-signed certificate for the brokers. The JDK makes one only through its {@code keytool}. */
final class Certificate {

    private final Path keys;
    private final Path pem;
    private final String password = UUID.randomUUID().toString();

    Certificate(Path folder) {
        keys = folder.resolve("brokers.p12");
        pem = folder.resolve("brokers.pem");
        try {
            Files.deleteIfExists(keys);
            makeKeys();
            byte[] encoded = KeyStore.getInstance(keys.toFile(), password.toCharArray())
                    .getCertificate("brokers")
                    .getEncoded();
            Files.writeString(
                    pem,
                    "-----BEGIN CERTIFICATE-----\n"
                            + Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(encoded)
                            + "\n-----END CERTIFICATE-----\n");
        } catch (IOException | GeneralSecurityException e) {
            throw new LabClusterException("Cannot make a certificate: " + e.getMessage(), e);
        }
    }

    /** For whoever shows the certificate. */
    Map<String, String> keystore() {
        return Map.of(
                "ssl.keystore.type",
                "PKCS12",
                "ssl.keystore.location",
                keys.toString(),
                "ssl.keystore.password",
                password);
    }

    /** For whoever is shown it. */
    Map<String, String> truststore() {
        return Map.of("ssl.truststore.type", "PEM", "ssl.truststore.location", pem.toString());
    }

    private void makeKeys() throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
        command.addAll(List.of("-genkeypair -alias brokers -keyalg EC -dname CN=localhost -startdate -1d -validity 366"
                .split(" ", -1)));
        command.addAll(List.of(
                "-ext",
                "SAN=ip:" + Port.HOST + ",dns:localhost",
                "-keystore",
                keys.toString(),
                "-storepass",
                password));
        Process keytool = new ProcessBuilder(command).redirectErrorStream(true).start();
        try {
            if (Waits.done("make a certificate", keytool.onExit()).exitValue() != 0) {
                throw new IOException(new String(keytool.getInputStream().readAllBytes(), UTF_8).strip());
            }
        } finally {
            keytool.destroy();
        }
    }
}
