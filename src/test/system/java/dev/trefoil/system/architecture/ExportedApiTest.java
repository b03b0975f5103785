package dev.trefoil.system.architecture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What the library exports is a promise, so lib/api.txt lists all of it. */
class ExportedApiTest {
  private static final Path LIB = Path.of(System.getProperty("trefoil.root"), "lib");
  private static final Path JAR = LIB.resolve("target/trefoil-lib.jar");
  private static final Pattern PACKAGE = Pattern.compile("\\b((?:java|dev)[a-z.]*)\\.(?=[A-Z])");

  /** OSGi shows a bundle only the packages under java, unless it imports others. */
  private static final Pattern BEYOND_JAVA =
      Pattern.compile("((?:javax|jdk|com/sun)(?:/[a-z0-9]+)+)/[A-Z]");

  private static Set<String> exported;
  private static final List<String> SIGNATURES = new ArrayList<>();

  @BeforeAll
  static void readTheJar() throws IOException, ClassNotFoundException {
    ModuleDescriptor module = ModuleFinder.of(JAR).find("dev.trefoil").orElseThrow().descriptor();
    exported = module.exports().stream().map(e -> e.source()).collect(Collectors.toSet());
    try (JarFile jar = new JarFile(JAR.toFile())) {
      for (String file : jar.stream().map(JarEntry::getName).sorted().toList()) {
        String name = file.replace('/', '.').replaceFirst("\\.class$", "");
        if (file.endsWith(".class") && exported.contains(name.replaceFirst("\\.[^.]*$", ""))) {
          describe(Class.forName(name, false, ExportedApiTest.class.getClassLoader()));
        }
      }
    }
  }

  private static void describe(Class<?> type) {
    for (Class<?> outer = type; outer != null; outer = outer.getEnclosingClass()) {
      if (!Modifier.isPublic(outer.getModifiers())) {
        return;
      }
    }
    String parents =
        Stream.concat(
                Stream.ofNullable(type.getGenericSuperclass()),
                Stream.of(type.getGenericInterfaces()))
            .filter(parent -> parent != Object.class)
            .map(Type::getTypeName)
            .collect(Collectors.joining(", "));
    SIGNATURES.add(type.toGenericString() + (parents.isEmpty() ? "" : " : " + parents));
    Stream.<Member[]>of(
            type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
        .flatMap(Stream::of)
        .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
        .filter(member -> !member.isSynthetic())
        .map(member -> "  " + signature(member).replace(" synchronized", ""))
        .sorted()
        .forEach(SIGNATURES::add);
  }

  private static String signature(Member member) {
    if (member instanceof Field field) {
      return field.toGenericString();
    }
    return member instanceof Method method
        ? method.toGenericString()
        : ((Constructor<?>) member).toGenericString();
  }

  @Test
  void noSignatureNamesAnInternalClass() {
    assertThat(SIGNATURES)
        .noneMatch(
            line ->
                PACKAGE
                    .matcher(line)
                    .results()
                    .map(found -> found.group(1))
                    .anyMatch(name -> name.startsWith("dev.") && !exported.contains(name)));
  }

  @Test
  void theBundleExportsWhatTheModuleDoesAndImportsWhatTheCodeUses() throws IOException {
    Set<String> used = new TreeSet<>();
    try (JarFile jar = new JarFile(JAR.toFile())) {
      for (JarEntry entry : jar.stream().filter(e -> e.getName().endsWith(".class")).toList()) {
        String code = new String(jar.getInputStream(entry).readAllBytes(), ISO_8859_1);
        BEYOND_JAVA
            .matcher(code)
            .results()
            .forEach(name -> used.add(name.group(1).replace('/', '.')));
      }
      Attributes manifest = jar.getManifest().getMainAttributes();
      assertThat(manifest.getValue("Export-Package").replaceFirst(";version=.*", "").split(";"))
          .containsExactlyInAnyOrderElementsOf(exported);
      assertThat(
              manifest.getValue("Import-Package").replace(";resolution:=optional", "").split(","))
          .containsExactlyElementsOf(used);
    }
  }

  @Test
  void theApiIsTheOneThatIsListed() throws IOException {
    List<String> now =
        SIGNATURES.stream()
            .map(line -> line.startsWith(" ") ? PACKAGE.matcher(line).replaceAll("") : line)
            .map(line -> line.replaceFirst("public ", ""))
            .toList();
    Files.write(LIB.resolve("target/api.txt"), now);
    List<String> listed = Files.readAllLines(LIB.resolve("api.txt"));
    assertThat(now).as("A released signature must stay.").containsAll(listed);
    assertThat(now)
        .as("If users need the addition for good, copy lib/target/api.txt to lib/api.txt.")
        .isEqualTo(listed);
  }
}
