package dev.trefoil.support;

import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.keys.EcPublicKey;
import java.io.IOException;
import java.io.InputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.SignatureException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What must verify if a file was signed by one key of a list.
 *
 * @param number the key's place in the list, from 1
 */
@SuppressWarnings("ArrayRecordComponent") // Carries bytes to a verifier, and is never compared.
public record SignatureClaim(
    EcPublicKey key, int number, Hash hash, byte[] digest, byte[] signature) {
  /**
   * Reads a file once, and returns a claim for each key on whose curve the signature can be.
   *
   * @throws SignatureException if there is no such key
   */
  public static List<SignatureClaim> of(
      List<EcPublicKey> keys,
      Function<EllipticCurve, Hash> hashOn,
      byte[] signatureFile,
      InputStream content)
      throws IOException, SignatureException {
    Map<EllipticCurve, byte[]> signatures = signatures(keys, signatureFile);
    Set<Hash> hashes = new HashSet<>();
    for (EllipticCurve curve : signatures.keySet()) {
      hashes.add(hashOn.apply(curve));
    }
    Map<Hash, byte[]> digests = digests(List.copyOf(hashes), content);
    List<SignatureClaim> claims = new ArrayList<>();
    for (int i = 0; i < keys.size(); i++) {
      EcPublicKey key = keys.get(i);
      byte[] signature = signatures.get(key.curve());
      if (signature != null) {
        Hash hash = hashOn.apply(key.curve());
        claims.add(
            new SignatureClaim(
                key, i + 1, hash, Objects.requireNonNull(digests.get(hash)), signature));
      }
    }
    return claims;
  }

  private static Map<EllipticCurve, byte[]> signatures(List<EcPublicKey> keys, byte[] file)
      throws SignatureException {
    Map<EllipticCurve, byte[]> signatures = new HashMap<>();
    SignatureException refusal = null;
    Set<EllipticCurve> curves = new LinkedHashSet<>();
    for (EcPublicKey key : keys) {
      curves.add(key.curve());
    }
    for (EllipticCurve curve : curves) {
      try {
        signatures.put(curve, SignatureFile.parse(file, curve));
      } catch (SignatureException e) {
        refusal =
            new SignatureException(
                "holds no ECDSA signature for a " + curve + " key: " + e.getMessage(), e);
      }
    }
    if (signatures.isEmpty() && refusal != null) {
      throw refusal;
    }
    return signatures;
  }

  private static Map<Hash, byte[]> digests(List<Hash> hashes, InputStream content)
      throws IOException {
    Map<Hash, MessageDigest> others = new EnumMap<>(Hash.class);
    InputStream in = content;
    for (Hash hash : hashes.subList(1, hashes.size())) {
      MessageDigest digest = hash.newDigest();
      others.put(hash, digest);
      in = new DigestInputStream(in, digest);
    }
    Map<Hash, byte[]> digests = new EnumMap<>(Hash.class);
    digests.put(hashes.get(0), hashes.get(0).digest(in));
    for (Map.Entry<Hash, MessageDigest> other : others.entrySet()) {
      digests.put(other.getKey(), other.getValue().digest());
    }
    return digests;
  }

  /** Tells whether the signature is good, whether its s is high or low. */
  public boolean holds() {
    return Ecdsa.verifier(key).verifyDigest(digest, signature);
  }

  /** Names the curve and the hash, and the key's place if the list has several. */
  public String describe(int keys) {
    return (keys > 1 ? "key " + number + " of " + keys + ", " : "") + key.curve() + ", " + hash;
  }

  /** Names the hashes that were tried. */
  public static String hashes(List<SignatureClaim> claims) {
    return claims.stream()
        .map(claim -> claim.hash().toString())
        .distinct()
        .collect(Collectors.joining(" or "));
  }
}
