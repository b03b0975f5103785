package dev.trefoil.support;

import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.scheme.Ed25519Scheme;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.Ed25519PublicKey;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.PublicKey;
import java.security.SignatureException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What must verify if a file was signed by one key of a list.
 *
 * @param key for ECDSA or Ed25519
 * @param number the key's place in the list, from 1
 * @param hash ECDSA's; null for Ed25519, whose digest is its challenge
 */
@SuppressWarnings("ArrayRecordComponent") // Carries bytes to a verifier, and is never compared.
public record SignatureClaim(
    PublicKey key, int number, @Nullable Hash hash, byte[] digest, byte[] signature) {
  private static final int BUFFER_BYTES = 1 << 16;

  /**
   * Reads a file once, and returns a claim for each key on whose curve the signature can be.
   *
   * @throws SignatureException if there is no such key
   */
  public static List<SignatureClaim> of(
      List<PublicKey> keys,
      Function<EllipticCurve, Hash> hashOn,
      byte[] signatureFile,
      InputStream content)
      throws IOException, SignatureException {
    Map<KeyCurve, byte[]> signatures = signatures(keys, signatureFile);
    List<SignatureClaim> claims = new ArrayList<>();
    Map<Object, MessageDigest> running = new HashMap<>();
    for (int i = 0; i < keys.size(); i++) {
      PublicKey key = keys.get(i);
      byte[] signature = signatures.get(KeyCurve.of(key));
      if (signature != null) {
        Hash hash = key instanceof EcPublicKey ec ? hashOn.apply(ec.curve()) : null;
        SignatureClaim claim = new SignatureClaim(key, i + 1, hash, new byte[0], signature);
        claims.add(claim);
        running.put(
            claim.source(),
            hash != null
                ? hash.newDigest()
                : Ed25519Scheme.challengeHash(signature, KeyCurve.bare(key)));
      }
    }
    Map<Object, byte[]> digests = digests(running, content);
    for (int i = 0; i < claims.size(); i++) {
      SignatureClaim claim = claims.get(i);
      byte[] digest = Objects.requireNonNull(digests.get(claim.source()));
      claims.set(
          i, new SignatureClaim(claim.key, claim.number, claim.hash, digest, claim.signature));
    }
    return claims;
  }

  /** ECDSA's keys share a hash's digest, but Ed25519 hashes the key too. */
  private Object source() {
    return hash != null ? hash : key;
  }

  private static Map<KeyCurve, byte[]> signatures(List<PublicKey> keys, byte[] file)
      throws SignatureException {
    Map<KeyCurve, byte[]> signatures = new HashMap<>();
    SignatureException refusal = null;
    Set<KeyCurve> curves = new LinkedHashSet<>();
    for (PublicKey key : keys) {
      curves.add(KeyCurve.of(key));
    }
    for (KeyCurve curve : curves) {
      Optional<EllipticCurve> ec = curve.ec();
      try {
        signatures.put(
            curve,
            ec.isPresent()
                ? SignatureFile.parse(file, ec.get())
                : SignatureFile.parseEd25519(file));
      } catch (SignatureException e) {
        String wanted =
            ec.isPresent() ? "ECDSA signature for a " + curve + " key" : "Ed25519 signature";
        refusal = new SignatureException("holds no " + wanted + ": " + e.getMessage(), e);
      }
    }
    if (signatures.isEmpty() && refusal != null) {
      throw refusal;
    }
    return signatures;
  }

  private static Map<Object, byte[]> digests(
      Map<Object, MessageDigest> running, InputStream content) throws IOException {
    byte[] buffer = new byte[BUFFER_BYTES];
    for (int count = content.read(buffer); count >= 0; count = content.read(buffer)) {
      for (MessageDigest digest : running.values()) {
        digest.update(buffer, 0, count);
      }
    }
    Map<Object, byte[]> digests = new HashMap<>();
    for (Map.Entry<Object, MessageDigest> each : running.entrySet()) {
      digests.put(each.getKey(), each.getValue().digest());
    }
    return digests;
  }

  /** Tells whether the signature is good; for ECDSA, whether its s is high or low. */
  public boolean holds() {
    return key instanceof EcPublicKey ec
        ? Ecdsa.verifier(ec).verifyDigest(digest, signature)
        : Ed25519Scheme.verifyVartime(
            KeyAccess.get().edwards((Ed25519PublicKey) key), digest, signature);
  }

  /** Names the curve and any hash, and the key's place if the list has several. */
  public String describe(int keys) {
    return (keys > 1 ? "key " + number + " of " + keys + ", " : "")
        + KeyCurve.of(key)
        + (hash == null ? "" : ", " + hash);
  }

  /** Names the hashes that ECDSA was tried with; empty if it was not. */
  public static String hashes(List<SignatureClaim> claims) {
    return claims.stream()
        .map(SignatureClaim::hash)
        .filter(Objects::nonNull)
        .map(String::valueOf)
        .distinct()
        .collect(Collectors.joining(" or "));
  }
}
