<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.partitionlab.exercises</groupId>
    <artifactId>exercises</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>21-controllers</artifactId>
  <name>exercises/21-controllers</name>
</project>
