package dev.trefoil.internal.generator;

import dev.trefoil.internal.constants.Curve25519;
import dev.trefoil.internal.constants.CurveConstants;
import dev.trefoil.internal.constants.NamedCurves;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Writes the code of every curve that {@link NamedCurves} marks as generated. */
public final class Generator {
  private static final List<Target> TARGETS =
      NamedCurves.ALL.stream()
          .filter(curve -> curve.code() == CurveConstants.Backing.GENERATED)
          .map(Target::of)
          .toList();

  private static final List<CurveConstants> STUDY_CURVES =
      NamedCurves.ALL.stream()
          .filter(curve -> curve.isDik() && curve.code() != CurveConstants.Backing.TOY)
          .toList();

  private Generator() {}

  /** Takes the module to write for, {@code core} or {@code lab}, and a folder. */
  public static void main(String[] arguments) throws IOException {
    write(Path.of(arguments[1]), arguments[0].equals("lab") ? lab() : core());
  }

  private static List<JavaClass> core() {
    List<JavaClass> classes = new ArrayList<>();
    VectorMethods vectors = new VectorMethods();
    ClassIndex fields = new ClassIndex(classes, ScalarLimbs.PACKAGE, "GeneratedFields");
    ClassIndex lanes = new ClassIndex(classes, LaneLimbs.PACKAGE, "GeneratedLanes");
    for (Target target : TARGETS) {
      WeierstrassCode code = new WeierstrassCode(target);
      fields.add("WeierstrassKernels", "kernels", code.kernels(), target.p(), target.a());
      fields.add("ModularField", "field", order(target.className("Order"), target.n()), target.n());
      lanes.add(
          "WeierstrassLanes", "tuned", code.lanes(vectors), target.p(), target.a(), target.b());
    }
    fields.add("EdwardsKernels", "edwards", EdwardsCode.kernels(), Curve25519.P);
    fields.add(
        "ModularField", "field", order("Curve25519Order", Curve25519.ORDER), Curve25519.ORDER);
    lanes.add("EdwardsLanes", "edwards", EdwardsCode.lanes(vectors), Curve25519.P);
    for (CurveConstants curve : STUDY_CURVES) {
      lanes.add("StudyLanes", "study", new StudyCode(curve).lanes(vectors), curve.p(), curve.a());
    }
    fields.finish();
    lanes.finish();
    classes.add(vectors.finish());
    return classes;
  }

  /** Writes the products modulo a group's order. */
  private static JavaClass order(String name, BigInteger n) {
    ScalarLimbs limbs = ScalarLimbs.cheapest(n, ScalarLimbs::productCost);
    JavaClass type =
        new JavaClass(
            ScalarLimbs.PACKAGE,
            name,
            "/** Scalars on " + limbs.layout() + ". */\nfinal class %s extends ModularField");
    limbs.addField(type);
    return type;
  }

  /** Only benchmarks need the study's formulas on one multiplier, so they stay out of the jar. */
  private static List<JavaClass> lab() {
    String packageName = "dev.trefoil.lab.amdahl";
    List<JavaClass> classes = new ArrayList<>();
    ClassIndex index = new ClassIndex(classes, packageName, "GeneratedMultipliers");
    for (CurveConstants curve : STUDY_CURVES) {
      Target sameField =
          TARGETS.stream().filter(t -> t.p().equals(curve.p())).findFirst().orElseThrow();
      index.add(
          "OneMultiplier.Compiled",
          "find",
          new StudyCode(curve).oneMultiplier(packageName, sameField),
          curve.p(),
          curve.a());
    }
    index.finish();
    return classes;
  }

  /** Leaves an unchanged file alone, so that it is not compiled again, and removes stale ones. */
  private static void write(Path root, List<JavaClass> classes) throws IOException {
    Set<Path> written = new HashSet<>();
    for (JavaClass type : classes) {
      Path file = root.resolve(type.path());
      written.add(file);
      if (!Files.exists(file) || !Files.readString(file).equals(type.toString())) {
        Files.createDirectories(file.getParent());
        Files.writeString(file, type.toString());
      }
    }
    try (Stream<Path> all = Files.walk(root)) {
      for (Path stale :
          all.filter(f -> f.toString().endsWith(".java") && !written.contains(f)).toList()) {
        Files.delete(stale);
      }
    }
  }
}
