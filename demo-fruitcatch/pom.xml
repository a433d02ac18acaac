<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.bough</groupId>
    <artifactId>bough</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>demo-fruitcatch</artifactId>
  <name>Fruit Catch</name>
  <description>The sample game.</description>

  <dependencies>
    <dependency>
      <groupId>dev.bough</groupId>
      <artifactId>engine-physics</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bough</groupId>
      <artifactId>engine-render</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
  </dependencies>
</project>
