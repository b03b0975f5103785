<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.trefoil</groupId>
    <artifactId>trefoil-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>trefoil-cli</artifactId>
  <description>The trefoil command</description>

  <properties>
    <application.main>dev.trefoil.cli.Main</application.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.trefoil</groupId>
      <artifactId>trefoil-lab</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.trefoil</groupId>
      <artifactId>trefoil-gui-client</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.trefoil</groupId>
      <artifactId>trefoil-gui-server</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>${picocli.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.trefoil</groupId>
      <artifactId>trefoil-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/trefoil.jar</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
