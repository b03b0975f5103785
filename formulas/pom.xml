<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.trefoil</groupId>
    <artifactId>trefoil-parent</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>trefoil-formulas</artifactId>
  <description>Point formulas and curve constants as data, the scheduler, and the generator that compiles them</description>
</project>
