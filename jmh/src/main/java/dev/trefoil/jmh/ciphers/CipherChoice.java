package dev.trefoil.jmh.ciphers;

import dev.trefoil.crypto.Hpke;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.jmh.engines.StudyMessage;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.threads.EngineKind;
import java.security.GeneralSecurityException;

/** The ciphers that are compared, with their security in bits. */
enum CipherChoice {
  AES_CBC("AES-128-CBC", 128),
  TRIPLE_DES("3DES-CBC", 112),
  AES_GCM("AES-128-GCM", 128),
  ELGAMAL_SEQUENTIAL("EC-ElGamal, sequential", 128),
  ELGAMAL_THREADS("EC-ElGamal, threads", 128),
  ELGAMAL_WORKERS("EC-ElGamal, workers", 128),
  ELGAMAL_TUNED("EC-ElGamal, tuned", 128),
  HPKE("HPKE, tuned", 128),
  RSA_OAEP("RSA-3072-OAEP", 128);

  private static final EllipticCurve CURVE = EllipticCurve.named("dik256k1");
  private static final byte[] NOTHING = {};

  final String title;
  final int security;

  CipherChoice(String title, int security) {
    this.title = title;
    this.security = security;
  }

  /** Makes a key and a message of that length. ElGamal's message is always one block. */
  Encrypter open(int bytes) throws GeneralSecurityException {
    byte[] message = new byte[bytes];
    return switch (this) {
      case AES_CBC -> JdkEncrypter.cbc("AES", 128, 16, message);
      case TRIPLE_DES -> JdkEncrypter.cbc("DESede", 168, 8, message);
      case AES_GCM -> JdkEncrypter.aesGcm(128, message);
      case ELGAMAL_SEQUENTIAL -> new ElGamal(EngineKind.SEQUENTIAL);
      case ELGAMAL_THREADS -> new ElGamal(EngineKind.THREADS);
      case ELGAMAL_WORKERS -> new ElGamal(EngineKind.WORKERS);
      case ELGAMAL_TUNED -> new ElGamal(EngineKind.TUNED);
      case HPKE -> new Hybrid(message);
      case RSA_OAEP -> JdkEncrypter.rsaOaep(3072, message);
    };
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }

  private static final class ElGamal implements Encrypter {
    private final Engine engine;
    private final StudyMessage exchange;

    ElGamal(EngineKind kind) {
      engine = kind.open(Strategy.DEFAULT);
      exchange = new StudyMessage(engine, CURVE);
    }

    @Override
    public Object encrypt() {
      return exchange.encrypt();
    }

    @Override
    public byte[] decrypt() throws GeneralSecurityException {
      return exchange.decrypt();
    }

    @Override
    public int ciphertextBytes() {
      return exchange.ciphertextBytes();
    }

    @Override
    public void close() {
      engine.close();
    }
  }

  private static final class Hybrid implements Encrypter {
    private final EcSecretKey key = EcSecretKey.generate(CURVE);
    private final byte[] message;
    private final byte[] sealed;

    Hybrid(byte[] message) {
      this.message = message;
      sealed = encrypt();
    }

    @Override
    public byte[] encrypt() {
      return Hpke.seal(key.publicKey(), NOTHING, NOTHING, message);
    }

    @Override
    public byte[] decrypt() throws GeneralSecurityException {
      return Hpke.open(key, NOTHING, NOTHING, sealed);
    }

    @Override
    public int ciphertextBytes() {
      return sealed.length;
    }
  }
}
