package dev.trefoil.fuzz.age;

import static dev.trefoil.fuzz.harness.Target.require;
import static dev.trefoil.fuzz.harness.Target.requireEqual;

import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.sealed.DamagedFileException;
import dev.trefoil.sealed.NoMatchingKeyException;
import dev.trefoil.sealed.Opener;
import java.io.IOException;
import java.util.List;

/** Whole sealed files, with every kind of stanza. No other content ever comes out. */
public final class AgeFileTarget implements Target {
  private final AgeSamples samples = new AgeSamples();
  private final Opener opener = Opener.with(samples.identities);

  /** A higher limit would only make the run wait. */
  private final Opener byPassphrase = Opener.withPassphrase(AgeSamples.PASSPHRASE).withWorkLimit(5);

  @Override
  public List<byte[]> seeds() {
    return samples.files();
  }

  @Override
  public boolean accepts(byte[] input) throws IOException {
    return opens(opener, input) || opens(byPassphrase, input);
  }

  private static boolean opens(Opener opener, byte[] input) throws IOException {
    try {
      requireEqual(opener.open(input), AgeSamples.CONTENT, "only the sealed content comes out");
      return true;
    } catch (DamagedFileException | NoMatchingKeyException e) {
      require(e.getMessage().chars().noneMatch(Character::isISOControl), "a refusal is plain text");
      return false;
    }
  }
}
