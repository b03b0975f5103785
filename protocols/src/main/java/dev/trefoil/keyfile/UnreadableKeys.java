package dev.trefoil.keyfile;

import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.DerReader;
import dev.trefoil.internal.encoding.OtherAlgorithmException;
import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** For what is not a key that we read: what it is, and the way out. No text quotes the file. */
final class UnreadableKeys {
  static final String PKCS7 =
      "found a PKCS#7 bundle; take its certificates out with"
          + " 'openssl pkcs7 -print_certs -in FILE' (add '-inform DER' if it is binary)";
  static final String PKCS12 =
      "found a PKCS#12 key store; convert it with 'openssl pkcs12 -in FILE -out key.pem'";
  static final String SSH_ENCRYPTED =
      "found an OpenSSH key with a passphrase; convert a copy of it with"
          + " 'ssh-keygen -p -m PKCS8 -f COPY'";

  private static final String SIGNATURE =
      "found a signature, not a key; check the order of the files";
  private static final String JKS =
      "found a Java key store; convert it with 'keytool -importkeystore -srckeystore FILE"
          + " -destkeystore store.p12' and then 'openssl pkcs12 -in store.p12 -out key.pem'";

  /** Longer than an integer of any signature, and shorter than any RSA modulus in use. */
  private static final int MAX_SIGNATURE_INTEGER_BYTES = 100;

  /** The first pattern that occurs in a text without any PEM block decides. */
  private static final List<Map.Entry<String, String>> TEXTS =
      List.of(
          Map.entry("\\A\\s*+\\z", "the file is empty; make a key with 'trefoil keygen'"),
          Map.entry(
              "\"kty\"",
              "found a JSON Web Key; export it as PEM with your JOSE library, or in Java pass"
                  + " Nimbus's ECKey.toECPrivateKey() to EcSecretKey.from"),
          Map.entry(
              "PuTTY-User-Key-File",
              "found a PuTTY key; convert it with 'puttygen FILE -O private-openssh -o key.pem'"),
          Map.entry(
              "-cert-v01@openssh.com",
              "found an OpenSSH certificate; use the .pub file that it was made from"),
          Map.entry(
              "sk-ecdsa-sha2-",
              "found an OpenSSH key for a security token, which only SSH can use; make an EC key"
                  + " with 'trefoil keygen'"),
          Map.entry("ssh-ed25519", algorithm("Ed25519")),
          Map.entry("ssh-rsa", algorithm("RSA")),
          Map.entry("ssh-dss", algorithm("DSA")),
          Map.entry(
              "AGE-SECRET-KEY-1|\\bage1[a-z0-9]{50}",
              "found an age identity or recipient, which only 'trefoil encrypt' and 'decrypt' take;"
                  + " make an EC key with 'trefoil keygen'"),
          Map.entry(
              "\\A\\s*+(0x)?\\p{XDigit}{48,266}+\\s*+\\z",
              "found a bare number, which does not say which curve it is for; convert a secret with"
                  + " 'trefoil keygen --curve NAME --from-hex FILE -o key.pem', or in Java use"
                  + " EcSecretKey.fromBytes or EcPublicKey.decode"),
          Map.entry(
              "END[A-Z ]{1,40}(KEY|CERTIFICATE)",
              "found the END line of a key but not its BEGIN line; copy the whole key again"));

  private UnreadableKeys() {}

  static String algorithm(String name) {
    return Objects.toString(new OtherAlgorithmException(name).getMessage());
  }

  /** Explains a PEM block with a label that we do not read. */
  static String ofLabel(String label) {
    if (label.startsWith("RSA") || label.startsWith("DSA")) {
      return algorithm(label.substring(0, 3));
    }
    if (label.startsWith("PGP")) {
      return "found OpenPGP data; export its public key with 'gpg --export-ssh-key ID', or make an"
          + " EC key with 'trefoil keygen'";
    }
    if (label.startsWith("SSH2")) {
      return "found a key in SSH2 format; convert it with 'ssh-keygen -i -f FILE'";
    }
    if (label.startsWith("PKCS7") || label.equals("CMS")) {
      return PKCS7;
    }
    return "found a PEM block of the kind '" + label + "', which holds no key; give the key's file";
  }

  /** Explains a SEQUENCE that starts with two integers, the first of which has been read. */
  static String ofIntegers(DerReader in, int firstLength) throws DerException {
    in.integerBytes();
    return !in.hasMore() && firstLength <= MAX_SIGNATURE_INTEGER_BYTES
        ? SIGNATURE
        : algorithm("RSA or DSA");
  }

  /** Explains a file in which nothing was found. */
  static String ofFile(byte[] bytes, String text) {
    int magic = bytes.length < 4 ? 0 : ByteBuffer.wrap(bytes).getInt();
    if (magic == 0xfeedfeed || magic == 0xcececece) {
      return JKS;
    }
    if (magic >>> 8 == ('T' << 16 | 'R' << 8 | 'F')) {
      return "found a file from a Trefoil home, such as its identity, which only that client or"
          + " server may use; make a separate key with 'trefoil keygen'";
    }
    if (magic >>> 8 == 0x308002) {
      return PKCS12;
    }
    for (Map.Entry<String, String> known : TEXTS) {
      if (Pattern.compile(known.getKey()).matcher(text).find()) {
        return known.getValue();
      }
    }
    if (magic >>> 24 == 0x30 && text.chars().anyMatch(c -> c == 2 || c == 6)) {
      return "found DER that is cut short, changed or no key; copy the file again, as binary";
    }
    return "found no key; expected PEM or DER with a private key, a public key or a certificate";
  }

  static InvalidKeyException damaged(Exception cause) {
    return new InvalidKeyException(
        "the key is damaged (" + cause.getMessage() + "); copy it again from its source", cause);
  }
}
