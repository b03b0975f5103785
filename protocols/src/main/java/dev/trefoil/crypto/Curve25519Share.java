package dev.trefoil.crypto;

import dev.trefoil.internal.edwards.EdwardsGroup;
import dev.trefoil.internal.edwards.EdwardsKey;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.Ed25519Scheme;
import dev.trefoil.internal.scheme.Ed25519Secret;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.internal.scheme.X25519Scheme;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thread's share of a {@link Batch} on Curve25519: the items from {@code from} up to {@code
 * to}.
 */
record Curve25519Share(int from, int to) {
  void sign(Ed25519SecretKey key, List<byte[]> messages, byte[][] signatures) {
    Ed25519Secret secret = KeyAccess.get().expanded(key);
    // The caller might change a message between its two hashes, which would give the key away.
    for (int next = from; next < to; ) {
      List<byte[]> copies = new ArrayList<>();
      for (long size = 0; next + copies.size() < to && size < 1 << 20; ) {
        copies.add(messages.get(next + copies.size()).clone());
        size += copies.get(copies.size() - 1).length;
      }
      Scalar[] nonces = new Scalar[copies.size()];
      for (int i = 0; i < nonces.length; i++) {
        nonces[i] = secret.nonce(copies.get(i));
      }
      byte[][] points = EdwardsGroup.get().multiplyBase(nonces);
      for (int i = 0; i < nonces.length; i++) {
        signatures[next++] =
            secret.complete(
                nonces[i], points[i], secret.challengeHash(points[i]).digest(copies.get(i)));
      }
    }
  }

  void verify(
      List<? extends @Nullable Ed25519PublicKey> keys,
      List<byte[]> messages,
      List<? extends byte @Nullable []> signatures,
      boolean[] verdicts) {
    record Claim(int index, Scalar s, Scalar h, EdwardsKey key) {}
    List<Claim> claims = new ArrayList<>();
    for (int i = from; i < to; i++) {
      Ed25519PublicKey key = keys.get(i);
      byte[] signature = signatures.get(i);
      Scalar s = signature == null ? null : Ed25519Scheme.response(signature);
      if (key != null && signature != null && s != null) {
        byte[] challenge =
            Ed25519Scheme.challengeHash(signature, key.encode()).digest(messages.get(i));
        claims.add(new Claim(i, s, Ed25519Scheme.scalar(challenge), KeyAccess.get().edwards(key)));
      }
    }
    byte[][] differences =
        EdwardsGroup.get()
            .differencesVartime(
                claims.stream().map(Claim::s).toArray(Scalar[]::new),
                claims.stream().map(Claim::h).toArray(Scalar[]::new),
                claims.stream().map(Claim::key).toArray(EdwardsKey[]::new));
    for (int i = 0; i < differences.length; i++) {
      int index = claims.get(i).index;
      verdicts[index] =
          Ed25519Scheme.startsWithVartime(
              Objects.requireNonNull(signatures.get(index)), differences[i]);
    }
  }

  void agree(
      X25519SecretKey own, List<? extends @Nullable X25519PublicKey> peers, byte[][] secrets) {
    byte[][] points = new byte[to - from][];
    for (int i = 0; i < points.length; i++) {
      X25519PublicKey peer = peers.get(from + i);
      points[i] = peer == null ? new byte[Rfc8410.BYTES] : peer.encode();
    }
    byte[] secret = own.exportSecret();
    byte[][] products = EdwardsGroup.get().x25519(secret, points);
    Bytes.wipe(secret);
    for (int i = 0; i < points.length; i++) {
      if (!X25519Scheme.isVoid(products[i])) {
        secrets[from + i] = products[i];
      }
    }
  }
}
