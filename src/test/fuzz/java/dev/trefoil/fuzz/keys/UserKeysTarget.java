package dev.trefoil.fuzz.keys;

import static dev.trefoil.fuzz.harness.Target.require;

import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.support.KeyCurve;
import dev.trefoil.support.UserKeys;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/** Keys in JSON, bare keys and wallets' keys. No refusal quotes the secret. */
public final class UserKeysTarget implements Target {
  private final EcSecretKey key = SampleKeys.keys().get(0);
  private final String secret = url(key.exportSecret());

  private static String url(byte[] bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }

  @Override
  public List<byte[]> seeds() {
    byte[] point = key.publicKey().encode();
    int middle = point.length / 2 + 1;
    String jwk =
        "{\"kty\":\"EC\",\"crv\":\"%s\",\"x\":\"%s\",\"y\":\"%s\",\"d\":\"%s\"}"
            .formatted(
                key.curve(),
                url(Arrays.copyOfRange(point, 1, middle)),
                url(Arrays.copyOfRange(point, middle, point.length)),
                secret);
    Ed25519SecretKey edwards = Ed25519SecretKey.generate();
    byte[] pair = Bytes.concat(edwards.exportSecret(), edwards.publicKey().encode());
    return Target.texts(
        jwk,
        "{\"kty\":\"OKP\",\"crv\":\"Ed25519\",\"x\":\"%s\",\"d\":\"%s\"}"
            .formatted(url(edwards.publicKey().encode()), url(edwards.exportSecret())),
        IntStream.range(0, pair.length).mapToObj(i -> pair[i] & 0xff).toList().toString(),
        "{\"data\":{\"keys\":{\"1\":" + jwk + "}}}",
        "[" + jwk + ",\"" + url(key.publicKey().getEncoded()) + "\"]",
        "{\"pem\":\""
            + KeyWriter.toPem(key).replace("\n", "\\n")
            + "\",\"privateKey\":\""
            + secret
            + "\"}",
        "Public Key:\n" + url(point) + "\n# remark\nexport PRIVATE_KEY=" + secret,
        "0x" + HexFormat.of().formatHex(point).replaceAll(".{60}", "$0\n"),
        "5HueCGU8rMjxEXxiPuD5BDku4MkFqeZyd4dZ1jvhTVqvbTLvyTJ");
  }

  @Override
  public boolean accepts(byte[] input) {
    return accepts(input, KeyCurve.ED25519) | accepts(input, KeyCurve.of(key));
  }

  private boolean accepts(byte[] input, KeyCurve curve) {
    try {
      UserKeys keys = UserKeys.parse(input, curve, UserKeys.Whose.OWN);
      require(!keys.verifyingKeys(SampleKeys.PASSWORD).isEmpty(), "there is a key");
      keys.secretKey(SampleKeys.PASSWORD);
      return true;
    } catch (InvalidKeyException e) {
      require(!e.getMessage().contains(secret), "no refusal quotes a secret");
      return e.getMessage().contains("needs the secret key");
    }
  }
}
