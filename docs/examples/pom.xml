<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.bough</groupId>
    <artifactId>bough</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>examples</artifactId>
  <name>Bough examples</name>
  <description>The small programs that the manual quotes.</description>

  <dependencies>
    <dependency>
      <groupId>dev.bough</groupId>
      <artifactId>engine-physics</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bough</groupId>
      <artifactId>engine-render</artifactId>
    </dependency>
  </dependencies>
</project>
