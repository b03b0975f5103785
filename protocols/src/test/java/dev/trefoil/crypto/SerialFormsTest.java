package dev.trefoil.crypto;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.hash.Hash;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519SecretKey;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.math.BigInteger;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Curves, signers and verifiers in Java's serialization, as a Spark closure carries them. */
class SerialFormsTest {
  private static final EllipticCurve P256 = EllipticCurve.named("P-256");
  private static final byte[] MESSAGE = "sample".getBytes(ISO_8859_1);

  /** The key of RFC 6979, A.2.5, and its signature of the message with SHA-512. */
  private static final byte[] SECRET =
      HexFormat.of().parseHex("c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721");

  private static final String SIGNATURE =
      "8496a60b5e9b47c825488827e0495b0e3fa109ec4568fd3f8d1097678eb97f00"
          + "2362ab1adbe2b8adf9cb9edab740ea6049c028114f2460f96554f61fae3302fe";

  /** A stream of each form, which must stay readable: never write it anew. */
  private static final String STORED =
      """
      rO0ABXVyABNbTGphdmEubGFuZy5PYmplY3Q7kM5YnxBzKWwCAAB4cAAAAAdzcgAeZGV2LnRyZWZvaWwuY3J5cHRvLkVj
      ZHNhU2lnbmVyAAAAAAAAAAECAAVaAA1kZXRlcm1pbmlzdGljWgAKZml4ZWRXaWR0aFoABGxvd1NMAARoYXNodAAXTGRl
      di90cmVmb2lsL2hhc2gvSGFzaDtMAANrZXl0AB5MZGV2L3RyZWZvaWwva2V5cy9FY1NlY3JldEtleTt4cAEBAH5yABVk
      ZXYudHJlZm9pbC5oYXNoLkhhc2gAAAAAAAAAABIAAHhyAA5qYXZhLmxhbmcuRW51bQAAAAAAAAAAEgAAeHB0AAZTSEE1
      MTJzcgAeZGV2LnRyZWZvaWwua2V5cy5TZXJpYWxpemVkS2V5AAAAAAAAAAECAAFbAANkZXJ0AAJbQnhwdXIAAltCrPMX
      +AYIVOACAAB4cAAAADEwLwIBAQIBAQwFUC0yNTYEIMmvqdhFunUWa1whV2ex1pNOUMPbNuibEnuKYisSD2chc3IAIGRl
      di50cmVmb2lsLmNyeXB0by5FY2RzYVZlcmlmaWVyAAAAAAAAAAECAARaAApmaXhlZFdpZHRoWgAEbG93U0wABGhhc2hx
      AH4AA0wAA2tleXQAHkxkZXYvdHJlZm9pbC9rZXlzL0VjUHVibGljS2V5O3hwAQBxAH4ACHNxAH4ACnVxAH4ADQAAAFIw
      UAIBAQIBAAwFUC0yNTYEQQRg/tS6JVqdMclh63TGNW1owEm4kjth+mzmaWIuYPKftnkD/hAIuLyZpBrp6VYovGTy8bIM
      LX6fUXejwpTURiKZc3IAIWRldi50cmVmb2lsLmN1cnZlLlNlcmlhbGl6ZWRDdXJ2ZQAAAAAAAAABAgABTAAEdGV4dHQA
      EkxqYXZhL2xhbmcvU3RyaW5nO3hwdAALbmFtZWQgUC0yNTZzcQB+ABR0AAxtb2RlbCBkaWszODRzcQB+ABR0ABNkaWsg
      NjcgOSAwIDQgYiA2MSAxc3EAfgAKdXEAfgANAAAAMzAxAgEBAgEBDAdFZDI1NTE5BCDJr6nYRbp1FmtcIVdnsdaTTlDD
      2zbomxJ7imIrEg9nIXNxAH4ACnVxAH4ADQAAADIwMAIBAQIBAAwGWDI1NTE5BCBcKzPsbngLrDYX5ueZDEX9NfI8n+Ts
      OL5itqRnz+vEKg==
      """;

  private static byte[] write(Object value) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    return bytes.toByteArray();
  }

  @SuppressWarnings("unchecked")
  private static <T> T read(byte[] stream) throws IOException, ClassNotFoundException {
    return (T) new ObjectInputStream(new ByteArrayInputStream(stream)).readObject();
  }

  /** Replaces a string of a stream, and the length before it. */
  private static byte[] edited(Object value, String from, String to) throws IOException {
    UnaryOperator<String> framed =
        text -> "" + (char) (text.length() >> 8) + (char) (text.length() & 255) + text;
    String stream = new String(write(value), ISO_8859_1);
    assertThat(stream).contains(framed.apply(from));
    return stream.replace(framed.apply(from), framed.apply(to)).getBytes(ISO_8859_1);
  }

  @Test
  void storedFormsStillRead() throws Exception {
    Object[] all = read(Base64.getMimeDecoder().decode(STORED));
    byte[] signature = ((EcdsaSigner) all[0]).sign(MESSAGE);
    assertThat(signature).asHexString().isEqualToIgnoringCase(SIGNATURE);
    assertThat(((EcdsaVerifier) all[1]).verify(MESSAGE, signature)).isTrue();
    assertThat(all)
        .endsWith(
            P256,
            EllipticCurve.named("dik384").weierstrass(),
            EllipticCurve.named("toy103"),
            Ed25519SecretKey.fromBytes(SECRET),
            X25519SecretKey.fromBytes(SECRET).publicKey());
  }

  @Test
  void aClosureCarriesThemWithTheirChoices() throws Exception {
    EcSecretKey key = EcSecretKey.fromBytes(P256, SECRET);
    EcdsaSigner signer = Ecdsa.signer(key).withHash(Hash.SHA256).deterministic();
    EcdsaSigner low = signer.lowS();
    UnaryOperator<byte[]> closure = read(write((UnaryOperator<byte[]> & Serializable) low::sign));
    EcdsaVerifier strict = read(write(Ecdsa.verifier(key.publicKey().prepared()).lowS()));
    assertThat(closure.apply(MESSAGE)).isEqualTo(low.sign(MESSAGE));
    assertThat(strict.verify(MESSAGE, closure.apply(MESSAGE))).isTrue();
    assertThat(strict.verify(MESSAGE, signer.sign(MESSAGE))).as("its s is high").isFalse();
  }

  @Test
  void everyKindOfCurveArrivesWhole() throws Exception {
    for (String name : EllipticCurve.names()) {
      EllipticCurve curve = EllipticCurve.named(name);
      for (EllipticCurve each : List.of(curve, curve.weierstrass())) {
        assertThat((Object) read(write(each))).isSameAs(each);
      }
    }
    Point twice = P256.multiply(P256.basePoint(), BigInteger.TWO);
    EllipticCurve bare = EllipticCurve.dik(BigInteger.valueOf(103), BigInteger.TEN);
    for (EllipticCurve own :
        List.of(
            bare,
            bare.weierstrass(),
            P256.withBasePoint(twice.x(), twice.y(), P256.order(), BigInteger.ONE))) {
      assertThat((Object) read(write(own))).isEqualTo(own).hasToString(own.name());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "named P-257",
        "named",
        "model  P-256",
        "edwards 67 1 1",
        "dik 67 a 1",
        "dik 66 a 0",
        "dik -67 a 0",
        "dik 67 g 0",
        "weierstrass 67 0 0",
        "weierstrass 67 1 1 0 1 5 1",
        "weierstrass 67 1 1 0"
      })
  void aDamagedCurveIsRefused(String text) throws Exception {
    byte[] stream = edited(P256, "named P-256", text);
    assertThatThrownBy(() -> read(stream)).isInstanceOf(InvalidObjectException.class);
  }

  @Test
  void soAreStreamsThatSkipTheChecks() throws Exception {
    EcSecretKey key = EcSecretKey.fromBytes(P256, SECRET);
    for (byte[] stream :
        List.of(
            edited(P256, "dev.trefoil.curve.SerializedCurve", EllipticCurve.class.getName()),
            edited(P256, "named P-256", "dik " + "f".repeat(9000) + " 1 0"),
            edited(P256, "text", "other"),
            edited(Ecdsa.signer(key), "hash", "other"),
            edited(Ecdsa.verifier(key.publicKey()), "key", "other"))) {
      assertThatThrownBy(() -> read(stream)).isInstanceOf(InvalidObjectException.class);
    }
  }
}
