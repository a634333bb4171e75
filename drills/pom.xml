<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.partitionlab</groupId>
    <artifactId>exercise-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../config/exercise-parent/pom.xml</relativePath>
  </parent>

  <artifactId>drills</artifactId>
  <description>Compiles and lints the drills. The runner runs them from their sources, so no module depends on this one.</description>

  <dependencies>
    <!-- A drill may use what an exercise's test may. -->
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>

  <build>
    <!-- Main sources, since Surefire must not run a drill: it would have nobody to hand over to. -->
    <sourceDirectory>${project.basedir}</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <includes>
            <include>*/*.java</include>
          </includes>
          <!-- It would take the folder's name for the package's. -->
          <createMissingPackageInfoClass>false</createMissingPackageInfoClass>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
