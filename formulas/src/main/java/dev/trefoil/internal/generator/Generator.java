package dev.trefoil.internal.generator;

import dev.trefoil.internal.constants.CurveConstants;
import dev.trefoil.internal.constants.NamedCurves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the code of every curve that {@link NamedCurves} marks as generated. */
public final class Generator {
  private Generator() {}

  /** Takes two folders: for the kernels, and for the lanes, which need the Vector API. */
  public static void main(String[] arguments) throws IOException {
    Path kernels = folder(arguments[0], KernelsWriter.PACKAGE);
    Path lanes = folder(arguments[1], LanesWriter.PACKAGE);
    List<Target> targets =
        NamedCurves.ALL.stream()
            .filter(curve -> curve.code() == CurveConstants.Backing.GENERATED)
            .map(Target::of)
            .toList();
    for (Target target : targets) {
      write(kernels, target.className("Kernels"), KernelsWriter.cheapest(target).source());
      write(lanes, target.className("VectorKernels"), LanesWriter.cheapest(target).source());
    }
    write(kernels, "GeneratedKernels", kernelsIndex(targets));
    write(lanes, "GeneratedLanes", lanesIndex(targets));
  }

  private static String kernelsIndex(List<Target> targets) {
    return JavaText.file(
        KernelsWriter.PACKAGE,
        """
        import java.math.BigInteger;
        import org.jspecify.annotations.Nullable;

        /** Finds generated code by the p and a of a short Weierstrass curve. */
        final class GeneratedKernels {
          private GeneratedKernels() {}

          static @Nullable Kernels find(BigInteger p, BigInteger a) {
        %s  }
        }
        """
            .formatted(cases(targets, "Kernels")));
  }

  private static String lanesIndex(List<Target> targets) {
    return JavaText.file(
        LanesWriter.PACKAGE,
        """
        import java.math.BigInteger;
        import jdk.incubator.vector.DoubleVector;

        /** The one class that the library loads by name, once it has found the Vector API. */
        final class GeneratedLanes implements VectorSupport.Catalogue {
          @Override
          public int vectorLength() {
            return DoubleVector.SPECIES_PREFERRED.length();
          }

          @Override
          public VectorKernels find(BigInteger p, BigInteger a) {
        %s  }
        }
        """
            .formatted(cases(targets, "VectorKernels")));
  }

  /** Each class is reached through a factory, so that only the wanted one is loaded. */
  private static String cases(List<Target> targets, String suffix) {
    Code code = new Code();
    code.line("return switch (String.join(\" \", p.toString(16), a.toString(16))) {");
    for (Target target : targets) {
      code.line(
          "  case \"%x %x\" -> %s.create();"
              .formatted(target.p(), target.a(), target.className(suffix)));
    }
    code.line("  default -> null;");
    code.line("};");
    return code.toString();
  }

  private static Path folder(String root, String packageName) throws IOException {
    return Files.createDirectories(Path.of(root, packageName.replace('.', '/')));
  }

  /** Leaves an unchanged file alone, so that it is not compiled again. */
  private static void write(Path folder, String className, String source) throws IOException {
    Path file = folder.resolve(className + ".java");
    if (!Files.exists(file) || !Files.readString(file).equals(source)) {
      Files.writeString(file, source);
    }
  }
}
