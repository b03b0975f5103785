package dev.trefoil.cli.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.curve.Method;
import dev.trefoil.formula.Projection;
import dev.trefoil.lab.ravikumar.BinaryGroup;
import dev.trefoil.lab.ravikumar.BinaryScheme;
import dev.trefoil.lab.ravikumar.DigitalEnvelope;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Table;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil lab envelope}. */
@Command(
    name = "envelope",
    description =
        "Seal, sign and open a digital envelope on a binary curve (Ravikumar's Algorithm 2).",
    footerHeading = "%nExamples:%n",
    footer = {
      "  trefoil lab envelope --curve K-233 --text 'Hello, Bob'",
      "  trefoil lab envelope --tamper body"
    })
public final class EnvelopeCommand extends LabSubcommand {
  /** A part of the envelope. */
  enum EnvelopePart {
    NOTHING,
    BODY,
    KEY,
    SIGNATURE
  }

  @Mixin private BinaryCurveOption curve;

  @Option(
      names = "--projection",
      paramLabel = "P",
      description = "affine or lopez-dahab (default).")
  private String projection = "lopez-dahab";

  @Option(names = "--text", paramLabel = "TEXT", description = "The message. Default: Hello.")
  private String text = "Hello";

  @Option(
      names = "--tamper",
      paramLabel = "PART",
      description =
          "Flip a bit of the body, key or signature on the way, and see which step fails.")
  private EnvelopePart tamper = EnvelopePart.NOTHING;

  @Override
  protected void run(Meter progress) throws GeneralSecurityException {
    BinaryGroup group = new BinaryGroup(curve.curve(), Projection.named(projection), Method.LTR);
    BinaryScheme scheme = new BinaryScheme(group, new SecureRandom());
    BinaryScheme.BinaryKey sender = scheme.generateKey();
    BinaryScheme.BinaryKey receiver = scheme.generateKey();
    DigitalEnvelope envelope =
        DigitalEnvelope.seal(scheme, sender, receiver.publicPoint(), text.getBytes(UTF_8));
    HexFormat hex = HexFormat.of();
    Table table =
        new Table(3, "Steps", "Result", "Value")
            .row("", "Sender's public key", sender.publicPoint())
            .row("", "Receiver's public key", receiver.publicPoint())
            .row("1", "Encrypted message", hex.formatHex(envelope.body()))
            .row("2 and 3", "One-time public key", envelope.ephemeral())
            .row("2 and 3", "Encrypted key and hashes", hex.formatHex(envelope.wrapped()))
            .row("4", "Signature", hex.formatHex(envelope.signature()));
    damage(envelope);
    try {
      byte[] opened = envelope.open(scheme, receiver, sender.publicPoint());
      table.row("5 to 10", "Checked and decrypted", new String(opened, UTF_8));
    } finally {
      print(table);
    }
  }

  private void damage(DigitalEnvelope envelope) {
    if (tamper != EnvelopePart.NOTHING) {
      byte[] part =
          tamper == EnvelopePart.BODY
              ? envelope.body()
              : tamper == EnvelopePart.KEY ? envelope.wrapped() : envelope.signature();
      if (part.length == 0) {
        throw CommandFailure.usage("an empty text has no body to tamper with");
      }
      part[part.length - 1] ^= 1;
    }
  }
}
