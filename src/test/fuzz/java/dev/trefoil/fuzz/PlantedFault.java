package dev.trefoil.fuzz;

import dev.trefoil.fuzz.harness.Target;
import java.io.IOException;
import java.util.List;

/** A parser that trusts a length, behind a magic word that blind guessing would not find. */
final class PlantedFault implements Target {
  @Override
  public List<byte[]> seeds() {
    return Target.texts("nothing like it");
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    return Target.attempt(IOException.class, () -> parse(input)).isPresent();
  }

  private static byte parse(byte[] input) throws IOException {
    if (input.length < 5
        || input[0] != 'T'
        || input[1] != 'R'
        || input[2] != 'A'
        || input[3] != 'P') {
      throw new IOException("it is something else");
    }
    return input[input[4]];
  }
}
