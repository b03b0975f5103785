package dev.trefoil.system.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.trefoil.provider.TrefoilProvider;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;

/** The rules of docs/design/architecture.md. */
class ArchitectureTest {
  private static final Path ROOT = Path.of(System.getProperty("trefoil.root"));
  private static final Path JAR = ROOT.resolve("lib/target/trefoil-lib.jar");
  private static final List<String> MODULES =
      List.of(
          "formulas",
          "core",
          "threads",
          "protocols",
          "support",
          "lab",
          "messaging",
          "gui-common",
          "gui-client",
          "gui-server",
          "cli",
          "jmh");
  private static final JavaClasses ALL =
      new ClassFileImporter()
          .importPaths(
              MODULES.stream().map(m -> ROOT.resolve(m).resolve("target/classes")).toList());

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.trefoil.(**)").should().beFreeOfCycles().check(ALL);
  }

  @Test
  void importsGoOneWay() {
    for (var type : ALL) {
      int own = moduleOf(type.getSource().orElseThrow().getUri().getPath());
      type.getDirectDependenciesFromSelf().stream()
          .map(dependency -> dependency.getTargetClass().getBaseComponentType().getName())
          .filter(ALL::contain)
          .map(name -> ALL.get(name).getSource().orElseThrow().getUri().getPath())
          .forEach(
              path ->
                  assertThat(moduleOf(path)).as("%s uses %s", type, path).isLessThanOrEqualTo(own));
    }
  }

  private static int moduleOf(String path) {
    String module = path.substring(0, path.lastIndexOf("/target/classes/"));
    return MODULES.indexOf(module.substring(module.lastIndexOf('/') + 1));
  }

  @Test
  void realKeysStayAwayFromStudyCode() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "dev.trefoil.lab..",
            "dev.trefoil.study..",
            "dev.trefoil.engine..",
            "dev.trefoil.threads..")
        .should()
        .dependOnClassesThat()
        .haveSimpleName("EcSecretKey")
        .check(ALL);
    noClasses()
        .that()
        .resideInAnyPackage(
            "dev.trefoil.keys..",
            "dev.trefoil.crypto..",
            "dev.trefoil.provider..",
            "dev.trefoil.sealed..",
            "dev.trefoil.messaging.records..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("dev.trefoil.engine..", "dev.trefoil.study..")
        .check(ALL);
  }

  @Test
  void headlessCodeHasNoWindows() {
    noClasses()
        .that()
        .resideInAPackage("dev.trefoil.messaging..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.awt..", "javax.swing..")
        .check(ALL);
  }

  @Test
  void theProviderGivesTheJarsVersion() {
    assertThat(libraryModule().rawVersion()).contains(new TrefoilProvider().getVersionStr());
  }

  private static ModuleDescriptor libraryModule() {
    return ModuleFinder.of(JAR).find("dev.trefoil").orElseThrow().descriptor();
  }

  @Test
  void theJarIsSmallAndStandsAlone() throws IOException {
    assertThat(Files.size(JAR)).isLessThan(700_000);
    assertThat(libraryModule().requires())
        .map(ModuleDescriptor.Requires::name)
        .containsExactly("java.base");
    try (JarFile jar = new JarFile(JAR.toFile())) {
      assertThat(jar.stream().map(JarEntry::getName))
          .noneMatch(name -> name.contains("/generator/") || name.contains("/lab/"))
          .allMatch(name -> name.matches("META-INF/.*|dev/.*(/|\\.class)|dev/|module-info.class"));
    }
  }
}
