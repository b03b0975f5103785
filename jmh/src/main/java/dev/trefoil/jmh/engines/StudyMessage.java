package dev.trefoil.jmh.engines;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.engine.Engine;
import dev.trefoil.study.ElGamalCiphertext;
import dev.trefoil.study.Study;
import dev.trefoil.study.StudyKey;
import java.security.GeneralSecurityException;

/**
 * One short message, which fills one ElGamal block, under one throwaway key. Every call uses the
 * same full-size scalars, so two times differ only by engine and strategy.
 */
public final class StudyMessage {
  private static final byte[] MESSAGE = "Sixteen letters.".getBytes(UTF_8);
  private static final long KEY_SEQUENCE = 1;
  private static final long MASK_SEQUENCE = 2;

  private final RepeatingRandom random = new RepeatingRandom();
  private final Study study;
  private final StudyKey key;
  private final ElGamalCiphertext ciphertext;

  /** Makes the key and the ciphertext on the tuned engine, so {@code engine} has done nothing. */
  public StudyMessage(Engine engine, EllipticCurve curve) {
    Study quick = new Study(Engine.tuned(), curve, random);
    random.restart(KEY_SEQUENCE);
    key = quick.generateKey();
    ciphertext = quick.encrypt(key.publicPoint(), MESSAGE);
    study = new Study(engine, curve, random);
  }

  /** Returns the key pair. */
  public StudyKey key() {
    return key;
  }

  /** Returns the length of the encoded ciphertext. */
  public int ciphertextBytes() {
    return study.encode(ciphertext).length;
  }

  /** Encrypts: two scalar multiplications and one addition. */
  public ElGamalCiphertext encrypt() {
    random.restart(MASK_SEQUENCE);
    return study.encrypt(key.publicPoint(), MESSAGE);
  }

  /** Decrypts: one scalar multiplication and one addition. */
  public byte[] decrypt() throws GeneralSecurityException {
    return study.decrypt(key, ciphertext);
  }

  /** Signs: one scalar multiplication. */
  public byte[] sign() {
    random.restart(MASK_SEQUENCE);
    return study.sign(key, MESSAGE);
  }

  /** Derives an ECDH secret: one scalar multiplication. */
  public byte[] agree() {
    return study.agree(key, ciphertext.blocks().get(0).c1());
  }
}
