package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.ForceOption;
import dev.trefoil.cli.frame.Output;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.crypto.Batch;
import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.crypto.EcdsaSigner;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.support.Ed25519Files;
import dev.trefoil.support.Meter;
import dev.trefoil.support.UserKeys;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivateKey;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trefoil sign}. */
@Command(
    name = "sign",
    description = "Sign files of any size with ECDSA or Ed25519, in the form that OpenSSL writes.",
    footer = {
      "%nExamples:",
      "  trefoil sign -k key.pem -o report.sig report.pdf",
      "  trefoil sign -k key.pem photos/*.jpg",
      "  tar c docs | trefoil sign -k key.pem --hash sha512 -o docs.sig -"
    })
public final class SignCommand extends KeyCommand {
  @Option(
      names = {"-k", "--key"},
      paramLabel = "KEY",
      required = true,
      description = "Your secret key.")
  private Path keyFile = Path.of("-");

  @Option(
      names = {"-o", "--output"},
      paramLabel = "SIG",
      description =
          "The signature to write (- is standard output), or a folder. Default: FILE.sig.")
  private @Nullable Path output;

  @Mixin private HashOption hash;

  @Option(
      names = "--deterministic",
      description =
          "Use no randomness (RFC 6979): the same key and file give the same signature. Ed25519 always does so.")
  private boolean deterministic;

  @Option(
      names = "--low-s",
      description = "For ECDSA: keep s in the lower half, as Bitcoin demands.")
  private boolean lowS;

  @Option(
      names = "--fixed-width",
      description = "For ECDSA: write r and s side by side instead of DER.")
  private boolean fixedWidth;

  @Mixin private ForceOption force;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "The files to sign (- is standard input).")
  private List<Path> files = new ArrayList<>();

  /** Nothing is written unless every file can be read, and every signature's name is free. */
  @Override
  public Integer call() throws IOException {
    List<Path> outputs = SignedFiles.signatures(files, output, "-o");
    checkOutputs(outputs);
    PrivateKey key = secretKey(keyFile, UserKeys::signingKey);
    List<byte[]> signatures =
        key instanceof EcSecretKey ec ? ecdsa(ec) : ed25519((Ed25519SecretKey) key);
    for (int i = 0; i < files.size(); i++) {
      try (Output signature = terminal().create(outputs.get(i), force.given())) {
        signature.stream().write(signatures.get(i));
        signature.commit();
      }
    }
    if (files.size() > 1) {
      terminal().err().println("Signed " + files.size() + " files");
    }
    return Exit.OK;
  }

  private List<byte[]> ecdsa(EcSecretKey key) throws IOException {
    List<byte[]> digests = new ArrayList<>();
    for (Path file : files) {
      digests.add(SignedFiles.digest(terminal(), hash.on(key.curve()), file));
    }
    try (Batch batch = SignedFiles.batch()) {
      return batch.signDigests(signer(key), digests);
    }
  }

  private List<byte[]> ed25519(Ed25519SecretKey key) throws IOException {
    refuseForEd25519(hash.given(), "--hash", Ed25519Files.OWN_HASH);
    refuseForEd25519(lowS, "--low-s", SignedFiles.ONE_S);
    refuseForEd25519(
        fixedWidth, "--fixed-width", "an Ed25519 signature has only one form, of 64 bytes");
    List<byte[]> signatures = new ArrayList<>();
    for (Path file : files) {
      signatures.add(
          Terminal.isStandardStream(file)
              ? Ed25519Files.sign(key, terminal().open(file), Terminal.nameOf(file))
              : Ed25519Files.sign(key, file, Meter.NONE));
    }
    return signatures;
  }

  private void checkOutputs(List<Path> outputs) throws IOException {
    Set<Path> inputs = new HashSet<>();
    files.forEach(file -> inputs.add(file.toAbsolutePath().normalize()));
    for (int i = 0; i < files.size(); i++) {
      Path signature = outputs.get(i);
      checkInputs(keyFile, files.get(i));
      checkOutput(signature, keyFile, files.get(i));
      if (Terminal.isStandardStream(signature)) {
        continue;
      }
      if (inputs.contains(signature.toAbsolutePath().normalize())) {
        throw CommandFailure.usage(signature + " is also an input; leave the signatures out");
      }
      if (!force.given() && Files.isRegularFile(signature)) {
        throw new FileAlreadyExistsException(signature.toString());
      }
    }
  }

  private EcdsaSigner signer(EcSecretKey key) {
    EcdsaSigner signer = Ecdsa.signer(key).withHash(hash.on(key.curve()));
    signer = deterministic ? signer.deterministic() : signer;
    signer = lowS ? signer.lowS() : signer;
    return fixedWidth ? signer.fixedWidth() : signer;
  }
}
