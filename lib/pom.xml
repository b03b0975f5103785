<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.trefoil</groupId>
    <artifactId>trefoil-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>trefoil-lib</artifactId>
  <description>The one jar to embed</description>

  <dependencies>
    <dependency>
      <groupId>dev.trefoil</groupId>
      <artifactId>trefoil-protocols</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>trefoil-lib</finalName>
    <resources>
      <resource>
        <directory>../formulas/target/classes</directory>
        <excludes>
          <exclude>dev/trefoil/generator/**</exclude>
        </excludes>
      </resource>
      <resource>
        <directory>../core/target/classes</directory>
      </resource>
      <resource>
        <directory>../threads/target/classes</directory>
      </resource>
      <resource>
        <directory>../protocols/target/classes</directory>
      </resource>
    </resources>
  </build>
</project>
