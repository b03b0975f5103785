package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.keys.EcSecretKey;
import java.security.GeneralSecurityException;
import java.security.Provider;
import java.security.Signature;
import java.util.ServiceLoader;

/** Signs with Trefoil's own API, and verifies through {@code java.security}. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws GeneralSecurityException {
    EcSecretKey key = EcSecretKey.generate(EllipticCurve.named("secp256k1"));
    byte[] message = "hello".getBytes(UTF_8);
    byte[] signature = Ecdsa.sign(key, message);

    Signature verifier = Signature.getInstance("SHA256withECDSA", provider("Trefoil"));
    verifier.initVerify(key.publicKey());
    verifier.update(message);
    System.out.println("valid: " + verifier.verify(signature));
    System.out.println("module: " + Ecdsa.class.getModule().getName());
  }

  private static Provider provider(String name) {
    return ServiceLoader.load(Provider.class).stream()
        .map(ServiceLoader.Provider::get)
        .filter(provider -> provider.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
