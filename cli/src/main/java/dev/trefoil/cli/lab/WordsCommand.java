package dev.trefoil.cli.lab;

import dev.trefoil.lab.ravikumar.WordCounts;
import dev.trefoil.support.Meter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code trefoil lab words}. */
@Command(
    name = "words",
    description = {
      "Count a binary curve's word operations at 8, 16, 32 and 64 bits (Ravikumar).",
      "Each algorithm really runs on words of that size, with and without a carry-less multiply."
          + " An XOR, AND, OR, shift, table look-up or carry-less product counts as one operation;"
          + " loads and stores are free."
    },
    footerHeading = "%nExample:%n",
    footer = "  trefoil lab words --curve K-233 --csv")
public final class WordsCommand extends LabSubcommand {
  @Mixin private BinaryCurveOption curve;

  @Override
  protected void run(Meter progress) {
    List<WordCounts> counts = WordCounts.all(curve.curve());
    print(WordCounts.algorithms(counts));
    print(WordCounts.choices(counts, progress));
  }
}
