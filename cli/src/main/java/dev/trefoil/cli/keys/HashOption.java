package dev.trefoil.cli.keys;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --hash} option. */
final class HashOption {
  @Option(
      names = "--hash",
      paramLabel = "NAME",
      description =
          "For ECDSA: sha224, sha256, sha384, sha512, sha3-224 to sha3-512, or sha1. Default: sha256, sha384"
              + " or sha512, whichever fits the curve.")
  private @Nullable String name;

  boolean given() {
    return name != null;
  }

  Hash on(EllipticCurve curve) {
    return name == null ? Hash.fitting(curve.order().bitLength()) : Hash.named(name);
  }
}
