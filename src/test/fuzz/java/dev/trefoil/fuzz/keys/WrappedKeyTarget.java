package dev.trefoil.fuzz.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.fuzz.harness.Choice;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.keys.EcSecretKey;
import java.util.List;

/** What lies under a key file's Base64 or its password, where changing the file would not reach. */
public final class WrappedKeyTarget implements Target {
  private enum Wrapping {
    SSH_PUBLIC,
    SSH_SECRET,
    PEM,
    PBES2,
    LEGACY
  }

  private static final List<Wrapping> WRAPPINGS = List.of(Wrapping.values());

  @Override
  public List<byte[]> seeds() {
    EcSecretKey key = SampleKeys.keys().get(0);
    return List.of(
        Choice.input(WRAPPINGS, Wrapping.SSH_PUBLIC, SampleKeys.sshPublic(key.publicKey())),
        Choice.input(WRAPPINGS, Wrapping.SSH_SECRET, SampleKeys.sshSecret(key)),
        Choice.input(WRAPPINGS, Wrapping.PEM, key.getEncoded()),
        Choice.input(WRAPPINGS, Wrapping.PBES2, key.getEncoded()),
        Choice.input(WRAPPINGS, Wrapping.LEGACY, SampleKeys.sec1WithCurve(key)));
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    Choice<Wrapping> choice = Choice.of(WRAPPINGS, input);
    byte[] inner = choice.rest();
    String file =
        switch (choice.chosen()) {
          case SSH_PUBLIC -> SampleKeys.sshLine(inner);
          case SSH_SECRET -> SampleKeys.pem("OPENSSH PRIVATE KEY", "", inner);
          case PEM -> SampleKeys.pem("PRIVATE KEY", "", inner);
          case PBES2 -> SampleKeys.pem("ENCRYPTED PRIVATE KEY", "", SampleKeys.pbes2(inner));
          case LEGACY -> SampleKeys.legacyPem(inner);
        };
    return KeyFileTarget.holdsAKey(file.getBytes(UTF_8));
  }
}
