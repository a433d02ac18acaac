<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.bough</groupId>
    <artifactId>bough</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>engine-render</artifactId>
  <name>Bough render</name>
  <description>Window, sprites, text and RenderSystem.</description>

  <dependencies>
    <dependency>
      <groupId>dev.bough</groupId>
      <artifactId>engine-core</artifactId>
    </dependency>
  </dependencies>
</project>
