package dev.trefoil.system.architecture;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.trefoil.provider.TrefoilProvider;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of docs/design/architecture.md. */
class ArchitectureTest {
  private static final Path ROOT = Path.of(System.getProperty("trefoil.root"));
  private static final Path JAR = ROOT.resolve("lib/target/trefoil-lib.jar");
  private static final String INTERNAL = "dev.trefoil.internal.";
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
          .withImportOption(location -> !location.contains("/target/classes/picocli/"))
          .importPaths(
              MODULES.stream().map(m -> ROOT.resolve(m).resolve("target/classes")).toList());

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.trefoil.(**)").should().beFreeOfCycles().check(ALL);
  }

  /** A native image or a snapshot of the process would freeze it. */
  @Test
  void messagingKeepsNoGeneratorInAStaticField() {
    noFields()
        .that()
        .areStatic()
        .and()
        .areDeclaredInClassesThat()
        .resideInAPackage("dev.trefoil.messaging..")
        .should()
        .haveRawType(SecureRandom.class)
        .check(ALL);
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          support   | encoding io lanes scheme threads weierstrass
          lab       | constants field formulas group io lanes scheme
          messaging | encoding io scheme
          gui       | ''
          cli       | io
          jmh       | constants edwards formulas group io lanes scheme threads weierstrass
          """)
  void anApplicationReachesOnlyTheseInternals(String application, String allowed) {
    assertThat(
            ALL.that(resideInAPackage("dev.trefoil." + application + "..")).stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .map(dependency -> dependency.getTargetClass().getPackageName())
                .filter(name -> name.startsWith(INTERNAL))
                .map(name -> name.substring(INTERNAL.length()))
                .distinct()
                .sorted()
                .collect(joining(" ")))
        .isEqualTo(allowed);
  }

  @Test
  void aPackageOfTheLibraryIsExportedOrInternal() {
    assertThat(libraryModule().packages())
        .filteredOn(name -> !name.startsWith(INTERNAL))
        .containsExactlyInAnyOrderElementsOf(
            libraryModule().exports().stream().map(ModuleDescriptor.Exports::source).toList());
  }

  @Test
  void thereAreAtMostSeventyPackages() throws IOException {
    assertThat(sources().stream().map(Path::getParent).distinct()).hasSizeLessThanOrEqualTo(70);
  }

  @Test
  void oneNameMeansOneClass() throws IOException {
    assertThat(sources())
        .map(file -> file.getFileName().toString())
        .filteredOn(name -> !name.equals("Main.java"))
        .doesNotHaveDuplicates();
  }

  /** The hand-written classes: no tests, and no generated code. */
  private static List<Path> sources() throws IOException {
    List<Path> sources = new ArrayList<>();
    for (String folder :
        Stream.concat(MODULES.stream().map(m -> m + "/src/main"), Stream.of("src/dist/java"))
            .toList()) {
      try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
        files
            .filter(file -> file.getFileName().toString().matches("\\w+\\.java"))
            .forEach(sources::add);
      }
    }
    return sources;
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
    assertThat(Files.size(JAR)).isLessThan(900_000);
    assertThat(libraryModule().requires())
        .map(ModuleDescriptor.Requires::name)
        .containsExactly("java.base");
    try (JarFile jar = new JarFile(JAR.toFile())) {
      assertThat(jar.stream().map(JarEntry::getName))
          .noneMatch(name -> name.contains("/generator/") || name.contains("/lab/"))
          .allMatch(name -> name.matches("META-INF/.*|dev/.*(/|\\.class)|dev/|module-info.class"));
    }
  }

  /** A native image may freeze static state when it is built. */
  @Test
  void noSecureRandomSitsInAStaticField() {
    assertThat(ALL.stream().flatMap(type -> type.getFields().stream()))
        .filteredOn(field -> field.getModifiers().contains(JavaModifier.STATIC))
        .filteredOn(
            field ->
                field.getAllInvolvedRawTypes().stream()
                    .anyMatch(type -> type.isAssignableTo(SecureRandom.class)))
        .isEmpty();
  }
}
