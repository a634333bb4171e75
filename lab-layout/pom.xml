<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.partitionlab</groupId>
    <artifactId>partition-lab</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>lab-layout</artifactId>
  <description>An immutable picture of a Kafka cluster's replicas and leaders, with its diff and its text grid.</description>

  <dependencies>
    <dependency>
      <groupId>org.partitionlab</groupId>
      <artifactId>lab-support</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-clients</artifactId>
      <version>${kafka.version}</version>
    </dependency>
  </dependencies>
</project>
