package dev.trefoil.provider;

import dev.trefoil.hash.Hash;
import dev.trefoil.provider.SignatureService.Variant;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The provider named {@code Trefoil}: ECDSA, ECDH, Ed25519, X25519 and their keys, under the JDK's
 * names and Bouncy Castle's. Install it first, because SunEC accepts keys on curves that it then
 * cannot use:
 *
 * <pre>{@code
 * Security.insertProviderAt(new TrefoilProvider(), 1);
 * }</pre>
 */
public final class TrefoilProvider extends Provider {
  /** The provider's name. */
  public static final String NAME = "Trefoil";

  private static final long serialVersionUID = 1L;

  /** Creates the provider without installing it. No curve is loaded until it is used. */
  public TrefoilProvider() {
    super(
        NAME,
        "0.2.0",
        "Trefoil (ECDSA and ECDH on NIST, SEC and brainpool curves; Ed25519; X25519)");
    List<String> keyNames =
        List.of("EllipticCurve", "ECDSA", "ECDH", "1.2.840.10045.2.1", "OID.1.2.840.10045.2.1");
    putService(new KeyService(this, KeyService.FACTORY, "EC", keyNames));
    putService(new KeyService(this, KeyService.GENERATOR, "EC", keyNames));
    putService(new KeyService(this, KeyService.PARAMETERS, "EC", keyNames));
    putService(new KeyService(this, KeyService.AGREEMENT, "ECDH", List.of()));

    putCurve25519("EdDSA", List.of(), true);
    putCurve25519("Ed25519", aliases("1.3.101.112"), true);
    putCurve25519("XDH", List.of(), false);
    putCurve25519("X25519", aliases("1.3.101.110"), false);

    // The identifiers are those of X9.62 or NIST, and then of BSI TR-03111 for the fixed width.
    putSignatures("NONE", null, "", "");
    putSignatures("SHA1", Hash.SHA1, "1.2.840.10045.4.1", "0.4.0.127.0.7.1.1.4.1.1");
    putSignatures("SHA224", Hash.SHA224, "1.2.840.10045.4.3.1", "0.4.0.127.0.7.1.1.4.1.2");
    putSignatures("SHA256", Hash.SHA256, "1.2.840.10045.4.3.2", "0.4.0.127.0.7.1.1.4.1.3");
    putSignatures("SHA384", Hash.SHA384, "1.2.840.10045.4.3.3", "0.4.0.127.0.7.1.1.4.1.4");
    putSignatures("SHA512", Hash.SHA512, "1.2.840.10045.4.3.4", "0.4.0.127.0.7.1.1.4.1.5");
    putSignatures("SHA3-224", Hash.SHA3_224, "2.16.840.1.101.3.4.3.9", "0.4.0.127.0.7.1.1.4.1.8");
    putSignatures("SHA3-256", Hash.SHA3_256, "2.16.840.1.101.3.4.3.10", "0.4.0.127.0.7.1.1.4.1.9");
    putSignatures("SHA3-384", Hash.SHA3_384, "2.16.840.1.101.3.4.3.11", "0.4.0.127.0.7.1.1.4.1.10");
    putSignatures("SHA3-512", Hash.SHA3_512, "2.16.840.1.101.3.4.3.12", "0.4.0.127.0.7.1.1.4.1.11");
  }

  private void putCurve25519(String name, List<String> aliases, boolean edwards) {
    String operation = edwards ? Curve25519Service.SIGNATURE : KeyService.AGREEMENT;
    for (String type : List.of(operation, KeyService.FACTORY, KeyService.GENERATOR)) {
      putService(new Curve25519Service(this, type, name, aliases, edwards));
    }
  }

  // Names are joined with concat, because the first + on strings costs a cold JVM milliseconds.
  private void putSignatures(String prefix, @Nullable Hash hash, String oid, String plainOid) {
    List<String> der = aliases(oid, prefix.concat("/ECDSA"));
    List<String> plain =
        aliases(plainOid, prefix.concat("withPLAIN-ECDSA"), prefix.concat("/PLAIN-ECDSA"));
    List<String> deterministic = aliases("", prefix.concat("withDETECDSA"));
    if (hash == Hash.SHA1) {
      der.addAll(List.of("ECDSA", "ECDSAwithSHA1"));
      deterministic.addAll(List.of("ECDDSA", "DETECDSA"));
    }
    putService(new SignatureService(this, prefix.concat("withECDSA"), der, hash, Variant.DER));
    String p1363 = prefix.concat("withECDSAinP1363Format");
    putService(new SignatureService(this, p1363, plain, hash, Variant.FIXED_WIDTH));
    if (hash != null) {
      String name = prefix.concat("withECDDSA");
      putService(new SignatureService(this, name, deterministic, hash, Variant.DETERMINISTIC));
    }
  }

  private static List<String> aliases(String oid, String... names) {
    List<String> aliases = new ArrayList<>(List.of(names));
    if (!oid.isEmpty()) {
      aliases.add(oid);
      aliases.add("OID.".concat(oid));
    }
    return aliases;
  }

  /** Services are not serializable, so a copy is built afresh. */
  private Object readResolve() {
    return new TrefoilProvider();
  }
}
