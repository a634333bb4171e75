<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.partitionlab</groupId>
    <artifactId>exercise-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../config/exercise-parent/pom.xml</relativePath>
  </parent>

  <groupId>org.partitionlab.exercises</groupId>
  <artifactId>exercises</artifactId>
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
    <!-- A student's file is compiled and tested only when -pl names its exercise, or Maven is started in it. -->
    <lab.selected>.*[\[ /]exercises(?:/|:)${project.artifactId}(?:/|/pom\.xml)?(?:[,\]]|$)|.*[\[ ]:?${project.artifactId}/?[,\]]</lab.selected>
    <lab.skipAnswers>${maven.test.skip}</lab.skipAnswers>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <skipMain>${lab.skipAnswers}</skipMain>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>checks</id>
      <properties>
        <lab.skipAnswers>false</lab.skipAnswers>
      </properties>
    </profile>
  </profiles>
</project>
