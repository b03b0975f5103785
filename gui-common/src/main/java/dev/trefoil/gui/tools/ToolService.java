package dev.trefoil.gui.tools;

import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.hash.Hash;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Statement;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.sealed.AgeKeyFile;
import dev.trefoil.sealed.AgeRecipient;
import dev.trefoil.sealed.DamagedFileException;
import dev.trefoil.sealed.NoMatchingKeyException;
import dev.trefoil.sealed.Opener;
import dev.trefoil.sealed.Sealer;
import dev.trefoil.support.Ed25519Files;
import dev.trefoil.support.Inputs;
import dev.trefoil.support.KeyCurve;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Outputs;
import dev.trefoil.support.Progress;
import dev.trefoil.support.SealedFiles;
import dev.trefoil.support.SignatureClaim;
import dev.trefoil.support.SignatureFile;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.Times;
import dev.trefoil.support.figures.Figures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SignatureException;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Does what each {@link Tool} stands for. It knows no Swing, and interrupting it cancels. */
final class ToolService {
  /**
   * One piece of work.
   *
   * @param other absent only for a receipt that is checked without its content
   * @param hash absent for the one that fits the key
   * @param pasted further recipients, as text
   * @param passphrase takes the place of all keys and recipients
   */
  record Order(
      Tool tool,
      Path file,
      Optional<Path> other,
      List<UnlockedKey> keys,
      Optional<Hash> hash,
      String pasted,
      Optional<char[]> passphrase) {}

  /** How it ended, unless it could not be tried. */
  record Outcome(boolean good, String headline, String detail) {}

  private final Home home;

  ToolService(Home home) {
    this.home = home;
  }

  Outcome run(Order order, Consumer<Progress> progress) throws IOException, InvalidKeyException {
    try {
      return switch (order.tool()) {
        case SIGN -> sign(order, progress);
        case VERIFY -> verify(order, progress);
        case ENCRYPT -> encrypt(order, progress);
        case DECRYPT -> decrypt(order, progress);
        case RECEIPT -> check(order, progress);
      };
    } finally {
      order.keys().forEach(UnlockedKey::wipe);
      order.passphrase().ifPresent(typed -> Arrays.fill(typed, '\0'));
    }
  }

  private static Outcome sign(Order order, Consumer<Progress> progress)
      throws IOException, InvalidKeyException {
    Path output = order.other().orElseThrow();
    if (Files.exists(output)) {
      throw new FileAlreadyExistsException(output.toString());
    }
    PrivateKey key = order.keys().get(0).signingKey();
    String scheme = KeyCurve.of(key).toString();
    if (key instanceof EcSecretKey ec) {
      Hash hash = hashFor(order, ec.curve());
      scheme += ", " + hash;
      try (InputStream in = open(order.file(), progress)) {
        Outputs.write(output, Ecdsa.signer(ec).withHash(hash).sign(in));
      }
    } else {
      refuseHash(order);
      Outputs.write(
          output, Ed25519Files.sign((Ed25519SecretKey) key, order.file(), new Meter(progress)));
    }
    return new Outcome(
        true, "Signed", "The signature (%s) is in %s".formatted(scheme, shown(output)));
  }

  /** A password hides a key's kind from the form, which then offers a hash. */
  private static void refuseHash(Order order) throws InvalidKeyException {
    if (order.hash().isPresent()) {
      throw new InvalidKeyException(
          Ed25519Files.OWN_HASH + "; set Hash to the one that fits the key");
    }
  }

  private static Outcome verify(Order order, Consumer<Progress> progress)
      throws IOException, InvalidKeyException {
    UnlockedKey signer = order.keys().get(0);
    List<PublicKey> keys = signer.verifyingKeys();
    if (keys.stream().noneMatch(EcPublicKey.class::isInstance)) {
      refuseHash(order);
    }
    byte[] saved = Inputs.read(order.other().orElseThrow(), SignatureFile.MAX_BYTES);
    List<SignatureClaim> claims;
    try (InputStream in = open(order.file(), progress)) {
      claims = SignatureClaim.of(keys, curve -> hashFor(order, curve), saved, in);
    } catch (SignatureException e) {
      return new Outcome(false, "Bad signature", "The signature's file " + e.getMessage() + ".");
    }
    for (SignatureClaim claim : claims) {
      if (claim.holds()) {
        return new Outcome(
            true,
            "Good signature",
            "%s signed exactly this file (%s)."
                .formatted(signer.name(), claim.describe(keys.size())));
      }
    }
    String hashes = SignatureClaim.hashes(claims);
    return new Outcome(
        false,
        "Bad signature",
        "The file or the signature was changed, or it was made with another key"
            + (hashes.isEmpty() ? "." : ", or a hash other than " + hashes + "."));
  }

  private static Hash hashFor(Order order, EllipticCurve curve) {
    return order.hash().orElse(Hash.fitting(curve.order().bitLength()));
  }

  private static Outcome encrypt(Order order, Consumer<Progress> progress)
      throws IOException, InvalidKeyException {
    if (order.passphrase().isPresent()) {
      return seal(
          Sealer.withPassphrase(order.passphrase().get()), "with a passphrase", order, progress);
    }
    Set<AgeRecipient> recipients = new LinkedHashSet<>();
    for (UnlockedKey each : order.keys()) {
      recipients.addAll(each.recipients());
    }
    if (!order.pasted().isBlank()) {
      recipients.addAll(AgeKeyFile.parse(order.pasted()).recipients());
    }
    return seal(
        Sealer.to(recipients), "to " + Figures.count(recipients.size(), "key"), order, progress);
  }

  private static Outcome seal(Sealer sealer, String how, Order order, Consumer<Progress> progress)
      throws IOException {
    Path output =
        convert(
            SealedFiles.encrypting(sealer.onThreads(SealedFiles.usualThreads())), order, progress);
    return new Outcome(
        true,
        "Encrypted " + how,
        "The original is still there. The sealed copy is " + shown(output));
  }

  private static Outcome decrypt(Order order, Consumer<Progress> progress)
      throws IOException, InvalidKeyException {
    StringBuilder passedOver = new StringBuilder();
    Consumer<String> passOver = why -> passedOver.append("\nPassed over " + Wording.line(why));
    Opener opener =
        order.passphrase().isPresent()
            ? Opener.withPassphrase(order.passphrase().get())
            : Opener.with(order.keys().get(0).identities(passOver));
    try {
      Path output =
          convert(
              SealedFiles.decrypting(opener.onThreads(SealedFiles.usualThreads())),
              order,
              progress);
      return new Outcome(true, "Decrypted", "The content is in " + shown(output) + passedOver);
    } catch (DamagedFileException | NoMatchingKeyException e) {
      return new Outcome(false, "Not decrypted", Wording.failure(e) + passedOver);
    }
  }

  private static String shown(Path file) {
    return Wording.line(file.toString());
  }

  private static Path convert(SealedFiles work, Order order, Consumer<Progress> progress)
      throws IOException {
    Path output = order.other().orElseThrow();
    work.run(order.file(), output, false, progress);
    return output;
  }

  private Outcome check(Order order, Consumer<Progress> progress) throws IOException {
    Statement statement;
    try {
      statement = Statement.fromText(Inputs.readText(order.file(), Inputs.MAX_TEXT_BYTES));
    } catch (FormatException e) {
      return new Outcome(false, "Not valid", Wording.failure(e));
    }
    if (order.other().isPresent()) {
      try (InputStream in = open(order.other().get(), progress)) {
        if (!statement.covers(in)) {
          return new Outcome(
              false, "Other content", "The signature is valid, but it is not about that file.");
        }
      }
    }
    Summary summary = statement.summary();
    return new Outcome(
        true,
        (statement instanceof Receipt ? "Valid receipt" : "Valid sender's signature")
            + (order.other().isPresent() ? ", for exactly that content" : ""),
        "Sent by %s\nSent to %s\nThe %s signed for %s (%s), at %s"
            .formatted(
                who(statement.sender()),
                who(statement.recipient()),
                statement instanceof Receipt ? "recipient" : "sender",
                summary.type().isText() ? "a text" : Wording.line(summary.name()),
                Sizes.format(summary.size()),
                Times.full(statement.time())));
  }

  /** Anyone can make an identity, so a signature means little until its signer is known. */
  private String who(Fingerprint side) {
    return Wording.line(home.describe(side)) + ": " + side.grouped();
  }

  private static InputStream open(Path file, Consumer<Progress> progress) throws IOException {
    long size = Inputs.sizeOf(file);
    return new Meter(progress).watch(Inputs.open(file), "reading", "", size);
  }
}
