package dev.trefoil.support;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.EcSecretKey;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What wallets and small signing tools write: WIF, which is read, and the rest by name. */
final class WalletKeys {
  static final String EXPORT = "have the wallet export the one key that you mean, in hex or as WIF";

  private static final String DIGITS = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
  private static final String BASE58 = "[" + DIGITS + "]";
  private static final Pattern WIF = Pattern.compile("[5-9KLQTXc]" + BASE58 + "{50,51}");
  private static final int CHECKSUM_BYTES = 4;
  private static final int SECRET_BYTES = 32;

  private record Known(Pattern form, String words) {
    Known(String form, String words) {
      this(Pattern.compile(form), words);
    }
  }

  private static final List<Known> UNREAD =
      List.of(
          new Known(
              "[xyztuv](prv|pub)" + BASE58 + "{107}",
              "found a BIP 32 extended key, which stands for a whole tree of keys; " + EXPORT),
          new Known(
              "(?:(?:[a-z]{3,8}+\\s*+){3}){4,8}(?<=\\s[a-z]{3,8})",
              "found what may be a wallet's recovery phrase, which stands for many keys; "
                  + EXPORT),
          new Known("6P" + BASE58 + "{56}", "found a BIP 38 key under a passphrase; " + EXPORT),
          new Known(
              "0x\\p{XDigit}{40}|[13]" + BASE58 + "{32,33}|(bc|tb)1[a-z0-9]{39,59}",
              "found a wallet's address, not a key; ask its owner for the public key, in hex"),
          new Known(
              "n(sec|pub)1[a-z0-9]{58}",
              "found a Nostr key, which is for Schnorr signatures; for ECDSA, make a key with"
                  + " 'trefoil keygen'"),
          new Known(
              "(?s)untrusted comment:.*",
              "found a file of minisign or signify, which have a format of their own; use that tool, or make a"
                  + " key with 'trefoil keygen'"),
          new Known(
              "did:[a-z]++:\\S++",
              "found a DID; resolve it, and give its document or the JSON Web Key in that"),
          new Known(
              "eyJ[\\w-]++\\.[\\w.-]++",
              "found a JSON Web Token, not a key; give its issuer's JSON Web Key"));

  private WalletKeys() {}

  /** Refuses a text that is one of the forms that we know and do not read. */
  static void refuseByName(String text) throws InvalidKeyException {
    for (Known known : UNREAD) {
      if (known.form().matcher(text).matches()) {
        throw new InvalidKeyException(known.words());
      }
    }
  }

  static boolean isWif(String text) {
    return WIF.matcher(text).matches();
  }

  /** Reads Bitcoin's wallet import format: a version, the secret, perhaps a 1, and a checksum. */
  static Optional<EcSecretKey> read(String text) throws InvalidKeyException {
    refuseByName(text);
    if (!isWif(text)) {
      return Optional.empty();
    }
    BigInteger number = BigInteger.ZERO;
    for (int i = 0; i < text.length(); i++) {
      BigInteger digit = BigInteger.valueOf(DIGITS.indexOf(text.charAt(i)));
      number = number.multiply(BigInteger.valueOf(DIGITS.length())).add(digit);
    }
    byte[] bytes = Bytes.fixedWidth(number, (number.bitLength() + 7) / 8);
    int end = bytes.length - CHECKSUM_BYTES;
    byte[] checksum = Hash.SHA256.digest(Hash.SHA256.digest(Arrays.copyOf(bytes, end)));
    if (end <= SECRET_BYTES
        || !Arrays.equals(checksum, 0, CHECKSUM_BYTES, bytes, end, bytes.length)) {
      throw new InvalidKeyException("found a WIF key that is mistyped; copy it again, whole");
    }
    byte[] secret = Arrays.copyOfRange(bytes, 1, 1 + SECRET_BYTES);
    return Optional.of(EcSecretKey.fromBytes(EllipticCurve.named("secp256k1"), secret));
  }
}
