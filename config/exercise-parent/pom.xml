<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.partitionlab</groupId>
    <artifactId>partition-lab</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>exercise-parent</artifactId>
  <packaging>pom</packaging>
  <description>What exercises and solutions share: the course's library, a quiet console, and no jar.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.partitionlab</groupId>
      <artifactId>lab-course</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The course prints its own verdicts. The XML reports are still written. -->
          <statelessTestsetInfoReporter>
            <disable>true</disable>
          </statelessTestsetInfoReporter>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>default-jar</id>
            <phase>none</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Java ignores TMPDIR. IDEs take the flag from here too. -->
      <id>temporary-folder</id>
      <activation>
        <property>
          <name>env.TMPDIR</name>
        </property>
        <file>
          <exists>${env.TMPDIR}</exists>
        </file>
      </activation>
      <properties>
        <argLine>"@${lab.jvmOptions}" "-Djava.io.tmpdir=${env.TMPDIR}"</argLine>
      </properties>
    </profile>
    <profile>
      <!-- ./lab installs this script. It is not run from the sources, since a copied course may have lost its file modes. -->
      <id>class-data-archive</id>
      <activation>
        <file>
          <exists>${maven.multiModuleProjectDirectory}/.lab/bin/java</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <jvm>${maven.multiModuleProjectDirectory}/.lab/bin/java</jvm>
              <useManifestOnlyJar>false</useManifestOnlyJar>
              <environmentVariables>
                <LAB_JAVA_HOME>${java.home}</LAB_JAVA_HOME>
              </environmentVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
