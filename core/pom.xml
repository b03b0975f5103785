<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.trefoil</groupId>
    <artifactId>trefoil-parent</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>trefoil-core</artifactId>
  <description>Curves, points, scalar multiplication, and the sequential and tuned engines</description>

  <properties>
    <argLine>--add-modules=jdk.incubator.vector</argLine>
    <generated>${project.build.directory}/generated-sources/kernels</generated>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.trefoil</groupId>
      <artifactId>trefoil-formulas</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.trefoil</groupId>
      <artifactId>trefoil-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcprov-jdk18on</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>generate-kernels</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>dev.trefoil.internal.generator.Generator</mainClass>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>core</argument>
                <argument>${generated}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!--
            Generated code is compiled first and apart: its line tables and names of locals would
            add 170 KB to the jar, and javac always warns of an incubating module.
          -->
          <execution>
            <id>compile-kernels</id>
            <phase>process-resources</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <compileSourceRoots>
                <root>${generated}</root>
              </compileSourceRoots>
              <implicit>none</implicit>
              <!-- With a release, a later JDK hides the Vector API's internals from javac. -->
              <release combine.self="override"/>
              <debuglevel>source</debuglevel>
              <showWarnings>false</showWarnings>
              <compilerArgs>
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>--source-path=${project.build.sourceDirectory}</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-compile</id>
            <configuration>
              <debuglevel>source,lines</debuglevel>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
