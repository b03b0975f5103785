package dev.trefoil.system.embedding;

import com.nimbusds.jose.EncryptionMethod;
import com.nimbusds.jose.JWEAlgorithm;
import com.nimbusds.jose.JWEHeader;
import com.nimbusds.jose.JWEObject;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.ECDHDecrypter;
import com.nimbusds.jose.crypto.ECDHEncrypter;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.crypto.ECDSAVerifier;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import dev.trefoil.provider.TrefoilProvider;
import io.jsonwebtoken.Jwts;
import io.jsonwebtoken.security.Jwks;
import io.jsonwebtoken.security.PrivateJwk;
import io.jsonwebtoken.security.SignatureAlgorithm;
import java.security.KeyPair;
import java.security.Provider;
import java.security.Security;
import java.util.List;

/** A program that uses Nimbus and JJWT with the provider first. SunEC is the other party. */
final class JoseClients {
  private static final Provider SUN = Security.getProvider("SunEC");

  private JoseClients() {}

  public static void main(String[] args) throws Exception {
    Security.insertProviderAt(new TrefoilProvider(), 1);
    for (Curve curve : List.of(Curve.P_256, Curve.SECP256K1, Curve.P_384, Curve.P_521)) {
      ECKey key = ECKey.parse(new ECKeyGenerator(curve).generate().toJSONString());
      Provider other = curve.equals(Curve.SECP256K1) ? null : SUN;
      nimbusSigns(key, null, other);
      nimbusSigns(key, other, null);
      if (other != null) {
        nimbusEncrypts(key, null, other);
        nimbusEncrypts(key, other, null);
      }
    }
    for (SignatureAlgorithm algorithm : List.of(Jwts.SIG.ES256, Jwts.SIG.ES384, Jwts.SIG.ES512)) {
      jjwt(algorithm, algorithm.keyPair().build());
    }
    jjwt(Jwks.CRV.Ed25519.keyPair().build(), Jwks.CRV.X25519.keyPair().build());
    jjwt(Jwks.CRV.Ed448.keyPair().build(), Jwks.CRV.X448.keyPair().build());
  }

  /** A provider of null leaves the choice to JCA. */
  private static void nimbusSigns(ECKey key, Provider signing, Provider verifying)
      throws Exception {
    ECDSASigner signer = new ECDSASigner(key);
    signer.getJCAContext().setProvider(signing);
    JWSObject token =
        new JWSObject(new JWSHeader(signer.supportedECDSAAlgorithm()), new Payload("hello"));
    token.sign(signer);
    ECDSAVerifier verifier = new ECDSAVerifier(key.toPublicJWK());
    verifier.getJCAContext().setProvider(verifying);
    boolean good = JWSObject.parse(token.serialize()).verify(verifier);
    boolean changed = JWSObject.parse(token.serialize().replace(".aGVs", ".bGVs")).verify(verifier);
    System.out.println("Nimbus " + token.getHeader().getAlgorithm() + " " + good + " " + changed);
  }

  private static void nimbusEncrypts(ECKey key, Provider sending, Provider receiving)
      throws Exception {
    JWEObject token =
        new JWEObject(
            new JWEHeader(JWEAlgorithm.ECDH_ES, EncryptionMethod.A256GCM), new Payload("hello"));
    ECDHEncrypter encrypter = new ECDHEncrypter(key.toPublicJWK());
    encrypter.getJCAContext().setKeyEncryptionProvider(sending);
    token.encrypt(encrypter);
    ECDHDecrypter decrypter = new ECDHDecrypter(key);
    decrypter.getJCAContext().setKeyEncryptionProvider(receiving);
    JWEObject received = JWEObject.parse(token.serialize());
    received.decrypt(decrypter);
    System.out.println("Nimbus ECDH-ES " + key.getCurve() + " " + received.getPayload());
  }

  private static void jjwt(SignatureAlgorithm algorithm, KeyPair made) {
    KeyPair pair = throughJson(made);
    System.out.println(String.join(" ", "JJWT", algorithm.getId(), kind(pair), tokens(pair, pair)));
  }

  private static void jjwt(KeyPair signing, KeyPair agreeing) {
    KeyPair first = throughJson(signing);
    KeyPair second = throughJson(agreeing);
    System.out.println(String.join(" ", "JJWT", kind(first), kind(second), tokens(first, second)));
  }

  private static KeyPair throughJson(KeyPair pair) {
    String json = Jwks.UNSAFE_JSON(Jwks.builder().keyPair(pair).build());
    return ((PrivateJwk<?, ?, ?>) Jwks.parser().build().parse(json)).toKeyPair().toJavaKeyPair();
  }

  private static String kind(KeyPair pair) {
    return pair.getPublic().getClass().getSimpleName();
  }

  private static String tokens(KeyPair pair, KeyPair agreeing) {
    String ours = Jwts.builder().subject("a").signWith(pair.getPrivate()).compact();
    String theirs = Jwts.builder().subject("b").provider(SUN).signWith(pair.getPrivate()).compact();
    String sealed =
        Jwts.builder()
            .subject("c")
            .encryptWith(agreeing.getPublic(), Jwts.KEY.ECDH_ES, Jwts.ENC.A256GCM)
            .compact();
    var parser =
        Jwts.parser().verifyWith(pair.getPublic()).decryptWith(agreeing.getPrivate()).build();
    var sunParser = Jwts.parser().provider(SUN).verifyWith(pair.getPublic()).build();
    return String.join(
        " ",
        sunParser.parseSignedClaims(ours).getPayload().getSubject(),
        parser.parseSignedClaims(theirs).getPayload().getSubject(),
        parser.parseEncryptedClaims(sealed).getPayload().getSubject());
  }
}
