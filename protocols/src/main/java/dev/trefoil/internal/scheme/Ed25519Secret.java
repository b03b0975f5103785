package dev.trefoil.internal.scheme;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.edwards.EdwardsGroup;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.io.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.Arrays;

/** An Ed25519 secret as RFC 8032 expands it from a seed, and the steps of signing. Immutable. */
public final class Ed25519Secret {
  /** A message that can be read more than once. */
  public interface Rereadable {
    /** Returns a stream from the message's start, which the caller does not close. */
    InputStream fromStart() throws IOException;
  }

  private final Scalar scalar;
  private final byte[] prefix;

  /** Always derived here: signing under two public keys would give the secret away. */
  private final byte[] publicKey;

  public Ed25519Secret(byte[] seed) {
    byte[] digest = Hash.SHA512.digest(seed);
    byte[] clamped = EdwardsGroup.clamped(digest);
    scalar = Ed25519Scheme.scalar(clamped);
    prefix = Arrays.copyOfRange(digest, clamped.length, digest.length);
    publicKey = EdwardsGroup.get().multiplyBase(scalar);
    Bytes.wipe(clamped);
    Bytes.wipe(digest);
  }

  public byte[] publicKey() {
    return publicKey.clone();
  }

  /** Returns the hash that, fed the message, gives the nonce r. */
  public MessageDigest nonceHash() {
    MessageDigest hash = Hash.SHA512.newDigest();
    hash.update(prefix);
    return hash;
  }

  public Scalar nonce(byte[] message) {
    return Ed25519Scheme.scalar(nonceHash().digest(message));
  }

  /** Returns the hash that, fed the message, gives the challenge for R = rB. */
  public MessageDigest challengeHash(byte[] noncePoint) {
    return Ed25519Scheme.challengeHash(noncePoint, publicKey);
  }

  /** Returns R ‖ S. The nonce and the challenge must be of the same message. */
  public byte[] complete(Scalar nonce, byte[] noncePoint, byte[] challenge) {
    return Bytes.concat(
        noncePoint,
        Words.reversed(nonce.add(Ed25519Scheme.scalar(challenge).multiply(scalar)).toBytes()));
  }

  /**
   * Signs a copy of the message, since one that changed between its two hashes would give the key
   * away.
   */
  public byte[] sign(EdwardsGroup group, byte[] original) {
    byte[] message = original.clone();
    Scalar nonce = nonce(message);
    byte[] noncePoint = group.multiplyBase(nonce);
    return complete(nonce, noncePoint, challengeHash(noncePoint).digest(message));
  }

  /** Signs in two passes, and only if the second one's bytes give the first one's nonce again. */
  public byte[] sign(Rereadable message, String name) throws IOException {
    byte[] first = Bytes.digest(nonceHash(), message.fromStart());
    Scalar nonce = Ed25519Scheme.scalar(first);
    byte[] noncePoint = EdwardsGroup.get().multiplyBase(nonce);
    MessageDigest again = nonceHash();
    byte[] challenge =
        Bytes.digest(challengeHash(noncePoint), new DigestInputStream(message.fromStart(), again));
    if (!Bytes.same(first, again.digest())) {
      throw new IOException(
          name + " changed while it was being signed; sign it when it is complete");
    }
    return complete(nonce, noncePoint, challenge);
  }
}
