package org.partitionlab.cluster;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.apache.kafka.clients.admin.Admin;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs a {@link LabCluster} for a JUnit Jupiter test, and injects parameters of type {@code LabCluster} and
 * {@link Admin}.
 *
 * <p>On a class, its tests and nested classes share one cluster. On a method, each run of the method gets its own. The
 * nearest annotation wins. If Kafka halts a node, the test fails and names it. A failed test reports the layout.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(ClusterExtension.class)
public @interface EmbeddedCluster {
    /** How many brokers to start with. */
    int brokers() default 3;

    /** How many controllers: 1, 3 or 5. */
    int controllers() default 1;

    /** The nodes' release, as for {@link LabCluster.Builder#kafkaVersion}. By default it is the class path's. */
    String kafkaVersion() default "";

    /** Whether the voters are kept in the metadata log, so that {@link Controllers#replace} works. */
    boolean dynamicQuorum() default false;

    /** Whether {@link LabCluster#network()} can cut and delay links. */
    boolean network() default false;

    /** The racks of brokers 1, 2 and so on: one for each broker, or none at all. */
    String[] racks() default {};

    /**
     * Whether all tests that ask for the same brokers, settings and security get one cluster, which is closed at the
     * end of the run. They see each other's topics, so they must not stop its brokers or close it.
     */
    boolean shared() default false;

    /**
     * Topics to create first, each as {@code "name"}, {@code "name:partitions"} or {@code "name:partitions:factor"}.
     */
    String[] topics() default {};

    /** A system property that holds the bootstrap address meanwhile, such as {@code spring.kafka.bootstrap-servers}. */
    String bootstrapProperty() default "";

    /** Whether a failed test leaves the cluster's files on disk. The failure names their folder. */
    boolean keepDataOnFailure() default false;

    /** Clients must log in as one of these, each given as {@code "name=password"}. See {@link Security}. */
    String[] users() default {};

    /** Whether clients must use TLS. */
    boolean tls() default false;

    /** Whether a user may do only what an ACL allows. */
    boolean acls() default false;

    /** Settings for every node, each as {@code "key=value"}. */
    String[] settings() default {};

    /** Settings for the controllers alone, each as {@code "key=value"}. */
    String[] controllerSettings() default {};

    /** Settings for single brokers, each as {@code "id:key=value"}. */
    String[] brokerSettings() default {};
}
