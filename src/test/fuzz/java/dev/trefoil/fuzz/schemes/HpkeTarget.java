package dev.trefoil.fuzz.schemes;

import static dev.trefoil.fuzz.harness.Target.requireEqual;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.crypto.Hpke;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.fuzz.harness.Choice;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.keys.EcSecretKey;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;

/** HPKE ciphertexts. None opens but the very one that was sealed. */
public final class HpkeTarget implements Target {
  private static final byte[] TEXT = "text".getBytes(UTF_8);

  private record Sealed(Hpke.Aead aead, EcSecretKey key, byte[] bytes) {}

  private final List<Sealed> cases =
      List.of(
          sealed(Hpke.Aead.AES_256_GCM, "dik256k1"),
          sealed(Hpke.Aead.AES_128_GCM, "P-256"),
          sealed(Hpke.Aead.CHACHA20_POLY1305, "P-521"));

  private static Sealed sealed(Hpke.Aead aead, String curve) {
    EcSecretKey key = EcSecretKey.generate(EllipticCurve.named(curve));
    return new Sealed(aead, key, Hpke.seal(aead, key.publicKey(), TEXT, TEXT, TEXT));
  }

  @Override
  public List<byte[]> seeds() {
    return cases.stream().map(sample -> Choice.input(cases, sample, sample.bytes())).toList();
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    Choice<Sealed> choice = Choice.of(cases, input);
    Sealed sample = choice.chosen();
    boolean opened =
        Target.attempt(
                GeneralSecurityException.class,
                () -> Hpke.open(sample.aead(), sample.key(), TEXT, TEXT, choice.rest()))
            .isPresent();
    requireEqual(
        opened, Arrays.equals(choice.rest(), sample.bytes()), "only the sealed bytes open");
    return opened;
  }
}
