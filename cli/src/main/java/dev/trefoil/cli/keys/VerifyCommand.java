package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.crypto.Batch;
import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.crypto.EcdsaVerifier;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.support.Ed25519Files;
import dev.trefoil.support.Failures;
import dev.trefoil.support.SignatureClaim;
import dev.trefoil.support.SignatureFile;
import dev.trefoil.support.UserKeys;
import dev.trefoil.support.UserKeys.Whose;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.PublicKey;
import java.security.SignatureException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trefoil verify}. */
@Command(
    name = "verify",
    description =
        "Check files' ECDSA or Ed25519 signatures. Exits 0 if all are good, and 1 if not.",
    footer = {
      "%nExamples:",
      "  trefoil verify -p key.pub -s report.sig report.pdf",
      "  trefoil verify -p key.pub photos/*.jpg",
      "  trefoil verify -p signer.crt -s app.sig --hash sha256 app.zip"
    })
public final class VerifyCommand extends KeyCommand {
  private record SignedFile(String name, List<SignatureClaim> claims) {}

  @Option(
      names = {"-p", "--public"},
      paramLabel = "PUBLIC",
      required = true,
      description =
          "The signer's public key or certificate, or a list of keys of which any may have signed.")
  private Path keyFile = Path.of("-");

  @Option(
      names = {"-s", "--signature"},
      paramLabel = "SIG",
      description =
          "The signature (DER or fixed-width, in binary, hex, base64 or JSON), or a folder. Default: FILE.sig.")
  private @Nullable Path signatureFile;

  @Mixin private HashOption hashOption;

  @Option(
      names = "--low-s",
      description = "For ECDSA: refuse a signature whose s is in the upper half.")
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
    List<PublicKey> keys = publicHalf(keyFile, Whose.ANYONES, UserKeys::verifyingKeys);
    if ((hashOption.given() || lowS) && keys.stream().noneMatch(EcPublicKey.class::isInstance)) {
      refuseForEd25519(hashOption.given(), "--hash", Ed25519Files.OWN_HASH);
      refuseForEd25519(lowS, "--low-s", SignedFiles.ONE_S);
    }
    List<SignedFile> readable = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      try {
        readable.add(read(files.get(i), signatureFiles.get(i), keys));
      } catch (IOException | CommandFailure e) {
        if (files.size() == 1) {
          throw e;
        }
        terminal().complain(Failures.explain(e));
      }
    }
    boolean[] verdicts = verifyEcdsa(readable);
    int good = 0;
    int at = 0;
    for (SignedFile file : readable) {
      SignatureClaim holding = null;
      for (SignatureClaim claim : file.claims()) {
        boolean holds = claim.key() instanceof EcPublicKey ? verdicts[at++] : claim.holds();
        holding = holds ? claim : holding;
      }
      if (holding == null) {
        refuse(file);
      } else {
        String name = SafeText.line(file.name());
        terminal().out().printf("Good signature on %s (%s)%n", name, holding.describe(keys.size()));
        good++;
      }
    }
    if (good < files.size()) {
      throw CommandFailure.failed(
          "%d of %d files did not verify".formatted(files.size() - good, files.size()));
    }
    return Exit.OK;
  }

  /** A file that holds no signature for any key's curve is a failed check. */
  private SignedFile read(Path file, Path signature, List<PublicKey> keys) throws IOException {
    try (InputStream in = terminal().open(file)) {
      byte[] saved = terminal().read(signature, SignatureFile.MAX_BYTES);
      return new SignedFile(
          Terminal.nameOf(file), SignatureClaim.of(keys, hashOption::on, saved, in));
    } catch (SignatureException e) {
      throw CommandFailure.failed(
          "BAD signature: " + Terminal.nameOf(signature) + " " + e.getMessage());
    }
  }

  private boolean[] verifyEcdsa(List<SignedFile> readable) {
    List<EcdsaVerifier> verifiers = new ArrayList<>();
    List<byte[]> digests = new ArrayList<>();
    List<byte[]> signatures = new ArrayList<>();
    for (SignedFile file : readable) {
      for (SignatureClaim claim : file.claims()) {
        if (claim.key() instanceof EcPublicKey key) {
          EcdsaVerifier lenient = Ecdsa.verifier(key);
          verifiers.add(lowS ? lenient.lowS() : lenient);
          digests.add(claim.digest());
          signatures.add(claim.signature());
        }
      }
    }
    try (Batch batch = SignedFiles.batch()) {
      return batch.verifyDigests(verifiers, digests, signatures);
    }
  }

  /** With several files, a bad one is named and the others go on. */
  private void refuse(SignedFile file) {
    String hashes = SignatureClaim.hashes(file.claims());
    String reason =
        lowS && file.claims().stream().anyMatch(SignatureClaim::holds)
            ? "BAD signature: it matches " + file.name() + ", but its s is high and --low-s is set"
            : "BAD signature: %s was changed, or signed with another key%s"
                .formatted(
                    file.name(),
                    hashes.isEmpty() ? "" : " or a hash other than " + hashes + " (see --hash)");
    if (files.size() == 1) {
      throw CommandFailure.failed(reason);
    }
    terminal().complain(reason);
  }
}
