package dev.trefoil.internal.encoding;

import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** For what is not a key that we read: what it is, and the way out. No text quotes the file. */
public final class UnreadableKeys {
  static final String PKCS7 =
      "found a PKCS#7 bundle; take its certificates out with"
          + " 'openssl pkcs7 -print_certs -in FILE' (add '-inform DER' if it is binary)";
  static final String SSH_ENCRYPTED =
      "found an OpenSSH key with a passphrase; convert a copy of it with"
          + " 'ssh-keygen -p -m PKCS8 -f COPY'";

  /** ssh-keygen writes such a key in no other format. */
  static final String SSH_ED25519_ENCRYPTED =
      "found an OpenSSH Ed25519 key with a passphrase; where a public key will do, give its .pub file, or else"
          + " take the passphrase off a copy with 'ssh-keygen -p -f COPY'";

  static final String SEALED =
      "found a sealed file, not a key; check the order of the files, or if it is an identity"
          + " under a passphrase, pipe it in from 'age --decrypt'";
  static final String SET_ASIDE =
      "the key is marked as a comment, or as revoked or limited; put # before it to leave it out, or"
          + " remove the mark to use it";
  static final String SECOND_KEY =
      "a second key follows the first on its line; give it a line of its own, or put # before it";
  static final String SIGNATURE = "found a signature, not a key; check the order of the files";
  private static final String JKS =
      "found a Java key store; convert it with 'keytool -importkeystore -srckeystore FILE"
          + " -destkeystore store.p12'";

  /** The first pattern that occurs in a text without any PEM block decides. */
  private static final List<Map.Entry<String, String>> TEXTS =
      List.of(
          Map.entry("\\A\\s*+\\z", "the file is empty; make a key with 'trefoil keygen'"),
          Map.entry(
              "\"kty\"",
              "found a JSON Web Key; the trefoil command reads one that is a whole file of sound JSON,"
                  + " and in Java, EcSecretKey.from and EcPublicKey.from take a JOSE library's keys"),
          Map.entry(
              "PuTTY-User-Key-File",
              "found a PuTTY key; convert it with 'puttygen FILE -O private-openssh -o key.pem'"),
          Map.entry(
              "\\A\\s*+((0x)?\\p{XDigit}{48,266}+|[\\w+/-]{32,90}+=?=?)\\s*+\\z",
              "found what may be a bare number or point, which does not say which curve it is for;"
                  + " give a command --curve NAME, or in Java use EcSecretKey.fromBytes or"
                  + " EcPublicKey.decode"),
          Map.entry(
              "(ssh|ecdsa)-[\\w-]{1,40}+ ",
              "found an SSH key's type without its key; copy the whole line again"),
          Map.entry(
              "END[A-Z ]{1,40}(KEY|CERTIFICATE)",
              "found the END line of a key but not its BEGIN line; copy the whole key again"));

  private UnreadableKeys() {}

  static String algorithm(String name) {
    return ("found a key for " + name + ", which cannot be converted for ECDSA or ECDH;")
        + " use an EC key, such as 'trefoil keygen' makes";
  }

  /** Explains an SSH key of a type that we do not read. */
  static String ofSshType(String type) {
    if (type.endsWith("-cert-v01@openssh.com")) {
      return "found an OpenSSH certificate; use the .pub file that it was made from";
    }
    if (type.startsWith("sk-")) {
      return "found an OpenSSH key for a security token, which only SSH can use; use an EC key,"
          + " such as 'trefoil keygen' makes";
    }
    return algorithm(
        switch (type) {
          case "ssh-rsa" -> "RSA";
          case "ssh-dss" -> "DSA";
          default -> "another of OpenSSH's algorithms";
        });
  }

  /** Explains a PEM block with a label that we do not read. */
  static FoundKey ofLabel(String label) {
    return FoundKey.noted(
        label.matches(".*(KEY|PKCS|CMS|CERT).*") ? KeyFormat.UNUSABLE : KeyFormat.OTHER,
        explain(label));
  }

  private static String explain(String label) {
    if (label.endsWith("SIGNATURE")) {
      return SIGNATURE;
    }
    if (label.startsWith("AGE ")) {
      return SEALED;
    }
    if (label.contains("SIGSTORE") || label.contains("COSIGN")) {
      return "found cosign's secret key, which only cosign can open; sign with 'cosign sign-blob',"
          + " and give cosign.pub where a public key will do";
    }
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
    return ("found a PEM block of the kind '" + label + "', which holds no key that Trefoil reads;")
        + " give a PRIVATE KEY, a PUBLIC KEY or a CERTIFICATE";
  }

  /** Explains a file in which nothing was found. */
  static String ofFile(byte[] bytes, String text) throws InvalidKeyException {
    int magic = bytes.length < 4 ? 0 : ByteBuffer.wrap(bytes).getInt();
    if (magic == 0xfeedfeed || magic == 0xcececece) {
      return JKS;
    }
    if (magic >>> 8 == ('T' << 16 | 'R' << 8 | 'F')) {
      return "found a file from a Trefoil home, such as its identity, which only that client or"
          + " server may use; make a separate key with 'trefoil keygen'";
    }
    String whole = MangledText.whole(bytes);
    if (!whole.equals(text) && !new KeyScanner(whole).items.isEmpty()) {
      return "found a key only in a comment; put it on a line of its own, without #";
    }
    if (text.isBlank() && !whole.isBlank()) {
      return "found nothing but comments; put the key on a line of its own, without #";
    }
    for (Map.Entry<String, String> known : TEXTS) {
      if (Pattern.compile(known.getKey()).matcher(text).find()) {
        return known.getValue();
      }
    }
    if (magic >>> 24 == 0x30 && whole.chars().anyMatch(c -> c == 2 || c == 6)) {
      return "found DER that is cut short, changed or no key; copy the file again, as binary";
    }
    return "found no key; expected PEM or DER with a private key, a public key or a certificate";
  }

  /** Explains a key whose encoding is broken. */
  public static String damaged(DerException cause) {
    return "the key is damaged (" + cause.getMessage() + "); copy it again from its source";
  }
}
