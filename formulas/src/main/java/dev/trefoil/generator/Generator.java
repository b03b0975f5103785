package dev.trefoil.generator;

import dev.trefoil.constants.CurveConstants;
import dev.trefoil.constants.NamedCurves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the code of every curve that {@link NamedCurves} marks as generated. */
public final class Generator {
  private Generator() {}

  /** Takes the folder to write into. */
  public static void main(String[] arguments) throws IOException {
    Path root = Path.of(arguments[0]);
    List<Target> targets =
        NamedCurves.ALL.stream()
            .filter(curve -> curve.code() == CurveConstants.Code.GENERATED)
            .map(Target::of)
            .toList();
    for (Target target : targets) {
      String source = KernelsWriter.cheapest(target).source();
      write(root, KernelsWriter.PACKAGE, target.className("Kernels"), source);
    }
    write(
        root,
        KernelsWriter.PACKAGE,
        "GeneratedKernels",
        index(KernelsWriter.PACKAGE, "Kernels", targets));
  }

  /** Each class is named only in its own branch, so that only the wanted one is loaded. */
  private static String index(String packageName, String type, List<Target> targets) {
    StringBuilder cases = new StringBuilder();
    for (Target target : targets) {
      cases.append(
          """
                case "%x %x":
                  return %s.create();
          """
              .formatted(target.p(), target.a(), target.className(type)));
    }
    return JavaText.file(
        packageName,
        """
        import java.math.BigInteger;
        import org.jspecify.annotations.Nullable;

        /** Finds generated code by the p and a of a short Weierstrass curve. */
        final class Generated%1$s {
          private Generated%1$s() {}

          static @Nullable %1$s find(BigInteger p, BigInteger a) {
            switch (String.join(" ", p.toString(16), a.toString(16))) {
        %2$s      default:
                return null;
            }
          }
        }
        """
            .formatted(type, cases));
  }

  /** Leaves an unchanged file alone, so that it is not compiled again. */
  private static void write(Path root, String packageName, String className, String source)
      throws IOException {
    Path folder = Files.createDirectories(root.resolve(packageName.replace('.', '/')));
    Path file = folder.resolve(className + ".java");
    if (!Files.exists(file) || !Files.readString(file).equals(source)) {
      Files.writeString(file, source);
    }
  }
}
