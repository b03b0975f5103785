package dev.trefoil.cli.lab;

import dev.trefoil.lab.kultinov.WorkedExamples;
import dev.trefoil.support.Meter;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code trefoil lab worked}. */
@Command(
    name = "worked",
    description = "Redo Kultinov's worked ElGamal and ECDSA (Tables 6 and 7) on our own integers.",
    footerHeading = "%nExample:%n",
    footer = "  trefoil lab worked --integers bits")
public final class WorkedCommand extends LabSubcommand {
  @Mixin private IntegersOption integers;

  @Override
  protected void run(Meter progress) {
    WorkedExamples<?> examples = WorkedExamples.on(integers.representation());
    progress.report("ElGamal", 0, 2);
    List<WorkedExamples.Comparison> lines = new ArrayList<>(examples.elGamal(new SecureRandom()));
    progress.report("ECDSA", 1, 2);
    lines.addAll(examples.ecdsa());
    print(WorkedExamples.table(lines));
    note(
        """
        The paper prints no private key, so its ciphertext is checked to lie on the curve, and the
        decryption is of a new one. Its hash is that of "Hello", not of the message it states.\
        """);
  }
}
