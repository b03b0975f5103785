package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.crypto.Batch;
import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.crypto.EcdsaVerifier;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.support.Failures;
import dev.trefoil.support.SignatureFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trefoil verify}. */
@Command(
    name = "verify",
    description = "Check files' ECDSA signatures. Exits 0 if all are good, and 1 if not.",
    footer = {
      "%nExamples:",
      "  trefoil verify -p key.pub -s report.sig report.pdf",
      "  trefoil verify -p key.pub photos/*.jpg",
      "  trefoil verify -p signer.crt -s app.sig --hash sha256 app.zip"
    })
public final class VerifyCommand extends KeyCommand {
  @Option(
      names = {"-p", "--public"},
      paramLabel = "PUBLIC",
      required = true,
      description = "The signer's public key or certificate.")
  private Path keyFile = Path.of("-");

  @Option(
      names = {"-s", "--signature"},
      paramLabel = "SIG",
      description =
          "The signature (DER or fixed-width, in binary, hex or base64), or a folder. Default: FILE.sig.")
  private @Nullable Path signatureFile;

  @Mixin private HashOption hashOption;

  @Option(names = "--low-s", description = "Refuse a signature whose s is in the upper half.")
  private boolean lowS;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "The signed files (- is standard input).")
  private List<Path> files = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    List<Path> signatureFiles = SignedFiles.signatures(files, signatureFile, "-s");
    checkInputs(keyFile, signatureFiles.get(0), files.get(0));
    EcPublicKey key = publicKey(keyFile);
    Hash hash = hashOption.on(key.curve());
    List<Path> readable = new ArrayList<>();
    List<byte[]> signatures = new ArrayList<>();
    List<byte[]> digests = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      try {
        byte[] digest = SignedFiles.digest(terminal(), hash, files.get(i));
        signatures.add(signature(signatureFiles.get(i), key.curve()));
        digests.add(digest);
        readable.add(files.get(i));
      } catch (IOException | CommandFailure e) {
        if (files.size() == 1) {
          throw e;
        }
        terminal().err().println(SafeText.line(Failures.explain(e)));
      }
    }
    EcdsaVerifier lenient = Ecdsa.verifier(key);
    List<EcdsaVerifier> verifiers =
        Collections.nCopies(readable.size(), lowS ? lenient.lowS() : lenient);
    int good = 0;
    try (Batch batch = SignedFiles.batch()) {
      boolean[] verdicts = batch.verifyDigests(verifiers, digests, signatures);
      for (int i = 0; i < verdicts.length; i++) {
        String name = SafeText.line(Terminal.nameOf(readable.get(i)));
        if (verdicts[i]) {
          terminal().out().printf("Good signature on %s (%s, %s)%n", name, key.curve(), hash);
          good++;
        } else {
          refuse(name, hash, lowS && lenient.verifyDigest(digests.get(i), signatures.get(i)));
        }
      }
    }
    if (good < files.size()) {
      throw CommandFailure.failed(
          "%d of %d files did not verify".formatted(files.size() - good, files.size()));
    }
    return Exit.OK;
  }

  /** A file that holds no signature for this curve is a failed check. */
  private byte[] signature(Path file, EllipticCurve curve) throws IOException {
    return SignatureFile.parse(terminal().read(file, SignatureFile.MAX_BYTES), curve)
        .orElseThrow(
            () ->
                CommandFailure.failed(
                    "BAD signature: %s holds no ECDSA signature for a %s key; it is damaged, for another key, or the wrong file"
                        .formatted(Terminal.nameOf(file), curve)));
  }

  /** With several files, a bad one is named and the others go on. */
  private void refuse(String name, Hash hash, boolean onlyHigh) {
    String reason =
        onlyHigh
            ? "BAD signature: it matches " + name + ", but its s is high and --low-s is set"
            : "BAD signature: %s was changed, or signed with another key or a hash other than %s (see --hash)"
                .formatted(name, hash);
    if (files.size() == 1) {
      throw CommandFailure.failed(reason);
    }
    terminal().err().println(reason);
  }
}
