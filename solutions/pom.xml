<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.partitionlab</groupId>
    <artifactId>exercise-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../config/exercise-parent/pom.xml</relativePath>
  </parent>

  <groupId>org.partitionlab.solutions</groupId>
  <artifactId>solutions</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>01-default-partitions</module>
    <module>02-create</module>
    <module>03-alter</module>
    <module>04-shrink</module>
    <module>05-add-broker</module>
    <module>06-rebalance</module>
    <module>07-consumer-offsets</module>
    <module>08-duplicate-replica</module>
    <module>09-single-partition</module>
    <module>10-keys-and-offsets</module>
    <module>11-failover</module>
    <module>12-careful-move</module>
    <module>13-drain-broker</module>
    <module>14-racks</module>
    <module>15-unclean-election</module>
    <module>16-disks</module>
    <module>17-grow-safely</module>
    <module>18-rebalance-protocols</module>
    <module>19-offsets-and-compaction</module>
    <module>20-network</module>
    <module>21-controllers</module>
  </modules>

  <properties>
    <!--
      A whole build checks the solutions in lab-runner. Here each needs a JVM of its own, so it is tested only when -pl
      names it, when Maven is started in solutions or below, or in the profile "exhaustive".
    -->
    <lab.named>.*[\[ /]solutions(?:/|:)${project.artifactId}(?:/|/pom\.xml)?(?:[,\]]|$)|.*[\[ ]:?${project.artifactId}/?[,\]]|\[\] .*/solutions$</lab.named>
    <lab.selected>${lab.named}</lab.selected>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <!-- The exercise's own tests. Set here, not as the test source folder, so that an IDE leaves them with the exercise. -->
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>${project.basedir}/../../exercises/${project.artifactId}/src/test/java</compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>exhaustive</id>
      <properties>
        <lab.selected>\[\]|${lab.named}</lab.selected>
      </properties>
    </profile>
  </profiles>
</project>
