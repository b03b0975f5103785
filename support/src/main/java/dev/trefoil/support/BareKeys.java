package dev.trefoil.support;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.io.SavedText;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519SecretKey;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Keys without a container, as Web Push and wallets write them: a secret or a point in hex, base64
 * or binary, perhaps after a name such as {@code PRIVATE_KEY=}. One a line makes a list.
 */
final class BareKeys {
  /** Group 1 is the name, and group 2 the value, which may be on the next line instead. */
  private static final Pattern NAMED =
      Pattern.compile("(?:export |set )?([A-Za-z][\\w .()-]{2,63}+)[=:](?!=)\\s*+(.*+)");

  private static final Pattern NO_WORDS = Pattern.compile("[\\W_]*+");

  /** The widths of the named curves' numbers. Looking them up would build every curve. */
  private static final Set<Integer> WIDTHS = Set.of(24, 28, 32, 48, 64, 66);

  private static final int MAX_TEXT = 4096;
  private static final int MAX_LINES = 1 << 16;

  private record BareLine(String place, String name, String value, boolean isKey) {
    boolean isUnnamedKey() {
      return isKey && name.isEmpty();
    }

    /** Electrum names a key by its kind of address, such as p2wpkh. */
    boolean isNamedKey() {
      return isKey && name.matches("(?i).*(key|secret|wif).*|priv(ate)?|pub(lic)?|p2.*");
    }

    /** Leaves out the value, which may be a secret. */
    @Override
    public String toString() {
      return place;
    }
  }

  private final @Nullable KeyCurve curve;
  private final UserKeys.Whose whose;

  BareKeys(@Nullable KeyCurve curve, UserKeys.Whose whose) {
    this.curve = curve;
    this.whose = whose;
  }

  /** Returns nothing if the file holds no such key. */
  Optional<UserKeys> read(byte[] file) throws InvalidKeyException {
    List<String> lines =
        SavedText.decode(file)
            .replaceAll("[\\p{Zs}\\p{Cf}\\x00\\x1a]", " ")
            .lines()
            .limit(MAX_LINES + 1)
            .map(
                line ->
                    (line.indexOf('#') < 0 ? line : line.substring(0, line.indexOf('#'))).strip())
            .toList();
    if (lines.size() > MAX_LINES) {
      return Optional.empty();
    }
    String joined = String.join("\n", lines).strip();
    if (joined.contains("-----END")) {
      return Optional.empty();
    }
    WalletKeys.refuseByName(joined);
    Optional<UserKeys> listed = fromLines(lines);
    // A tool such as xxd wraps one value over several lines.
    Optional<KeyPart> whole = listed.isPresent() ? Optional.empty() : part("", "", joined);
    if (listed.isEmpty() && whole.isEmpty() && isBinary(file) && mayBeKey(file)) {
      whole = Optional.of(fromBytes("", "", file));
    }
    return whole.isPresent() ? Optional.of(new UserKeys(List.of(whole.get()), true)) : listed;
  }

  private static boolean isBinary(byte[] file) {
    return IntStream.range(0, file.length).anyMatch(i -> file[i] < '\t');
  }

  /**
   * Much else has a line that could be a bare key, such as a checksum or a cut PEM block. So either
   * all lines are bare keys, or those that count have a name that says so.
   */
  private Optional<UserKeys> fromLines(List<String> lines) throws InvalidKeyException {
    List<BareLine> all = isWrapped(lines) ? List.of() : withNames(lines);
    List<BareLine> named = all.stream().filter(BareLine::isNamedKey).toList();
    if (named.isEmpty() && (all.isEmpty() || !all.get(0).isUnnamedKey())) {
      return Optional.empty();
    }
    UserKeys.checkCount(all.size());
    for (BareLine line : all) {
      if (!line.isKey() && (named.isEmpty() || whose == UserKeys.Whose.ANYONES)) {
        throw new InvalidKeyException(
            line.place() + ": unlike another line, this is no bare key; put # before a remark");
      }
    }
    List<KeyPart> parts = new ArrayList<>();
    for (BareLine line : all) {
      if (line.isUnnamedKey()
          || line.isNamedKey()
          || named.isEmpty()
          || whose == UserKeys.Whose.ANYONES) {
        part(line.place(), line.name(), line.value()).ifPresent(parts::add);
      }
    }
    return Optional.of(
        new UserKeys(parts, named.isEmpty() && all.stream().allMatch(BareLine::isUnnamedKey)));
  }

  private static List<BareLine> withNames(List<String> lines) {
    List<BareLine> all = new ArrayList<>();
    String name = "";
    for (int i = 0; i < lines.size() && all.size() <= UserKeys.MAX_PARTS; i++) {
      String text = lines.get(i);
      Matcher pair = NAMED.matcher(text);
      // Base64 may end in = too.
      if (pair.matches() && !(pair.group(2).isEmpty() && text.endsWith("="))) {
        name = pair.group(1);
        text = pair.group(2);
      }
      if (!NO_WORDS.matcher(text).matches()) {
        boolean key = WalletKeys.isWif(unquoted(text)) || value(text).isPresent();
        all.add(new BareLine("line " + (i + 1), name, text, key));
        name = "";
      }
    }
    return all;
  }

  private static String unquoted(String text) {
    return text.replaceAll("[\"']", "");
  }

  /** A wrapped value ends in a line that is too short to be a key. */
  private static boolean isWrapped(List<String> lines) {
    List<String> live = lines.stream().filter(line -> !line.isEmpty()).toList();
    return live.size() > 1
        && live.get(live.size() - 1).length() < live.get(0).length()
        && value(String.join("", live)).isPresent()
        && live.stream().anyMatch(line -> value(line).isEmpty());
  }

  private static Optional<byte[]> value(String text) {
    return text.length() > MAX_TEXT
        ? Optional.empty()
        : ByteTexts.decode(text).filter(BareKeys::mayBeKey);
  }

  /** Returns the key or the refusal for a value, or nothing if it is no such key. */
  Optional<KeyPart> part(String place, String name, String text) throws MissingCurveException {
    try {
      Optional<EcSecretKey> wallet = WalletKeys.read(unquoted(text));
      if (wallet.isPresent()) {
        return Optional.of(KeyPart.of(place, wallet.get().getEncoded()));
      }
    } catch (InvalidKeyException e) {
      return Optional.of(KeyPart.refused(place, Failures.explain(e)));
    }
    Optional<byte[]> bytes = value(text);
    return bytes.isEmpty() ? Optional.empty() : Optional.of(fromBytes(place, name, bytes.get()));
  }

  private static boolean mayBeKey(byte[] bytes) {
    int length = bytes.length;
    return WIDTHS.contains(length)
        || (length % 2 == 0 && WIDTHS.contains(length / 2))
        || (WIDTHS.contains(length - 1) && (bytes[0] == 0 || bytes[0] == 2 || bytes[0] == 3))
        || (length % 2 == 1 && WIDTHS.contains(length / 2) && bytes[0] == 4);
  }

  private KeyPart fromBytes(String place, String name, byte[] bytes) throws MissingCurveException {
    // Web Push's name for a browser's key says which curve it is on.
    KeyCurve given = name.equals("p256dh") ? KeyCurve.named("P-256") : curve;
    try {
      if (given == null) {
        throw withoutCurve(name, bytes);
      }
      return KeyPart.of(place, key(given, name, bytes).getEncoded());
    } catch (MissingCurveException e) {
      throw e;
    } catch (InvalidKeyException e) {
      return KeyPart.refused(place, Failures.explain(e));
    }
  }

  private InvalidKeyException withoutCurve(String name, byte[] bytes) {
    List<String> points = new ArrayList<>();
    List<String> secrets = new ArrayList<>();
    String reason = "found " + bytes.length + " bare bytes that are a key on none of the curves";
    for (String each : new TreeSet<>(KeyCurve.names())) {
      KeyCurve candidate = KeyCurve.named(each);
      try {
        if (!(key(candidate, name, bytes) instanceof PublicKey)) {
          secrets.add(each);
        } else if (candidate.ec().isPresent() || isPublic(name)) {
          // Any secret of 32 bytes would pass for an X25519 point, so only a name suggests that.
          points.add(each);
        }
      } catch (InvalidKeyException e) {
        boolean fits =
            candidate.ec().isPresent() && bytes.length == candidate.ec().get().fieldBytes();
        reason = fits ? Failures.explain(e) : reason;
      }
    }
    if (points.isEmpty() && secrets.isEmpty()) {
      return new InvalidKeyException(reason);
    }
    return new MissingCurveException(points.isEmpty(), points.isEmpty() ? secrets : points);
  }

  private Key key(KeyCurve on, String name, byte[] bytes) throws InvalidKeyException {
    if (on.ec().isPresent()) {
      return ecKey(on.ec().get(), name, bytes);
    }
    if (bytes.length == 2 * Rfc8410.BYTES && on.equals(KeyCurve.ED25519)) {
      return ed25519Pair(bytes);
    }
    if (bytes.length != Rfc8410.BYTES) {
      throw new InvalidKeyException(
          "found %d bare bytes, but a key on %s has 32; check --curve".formatted(bytes.length, on));
    }
    if (whose == UserKeys.Whose.EITHER && !isPublic(name) && !isSecret(name)) {
      throw new InvalidKeyException(
          "on "
              + on
              + ", a bare secret and a bare public key look alike; put SECRET_KEY= or PUBLIC_KEY= before it");
    }
    return on.raw(bytes, !isPublic(name) && (isSecret(name) || whose == UserKeys.Whose.OWN));
  }

  /** Reads a seed and then its public key, as libsodium, Go and Solana keep a secret key. */
  static Ed25519SecretKey ed25519Pair(byte[] bytes) throws InvalidKeyException {
    Ed25519SecretKey key = Ed25519SecretKey.fromBytes(Arrays.copyOf(bytes, Rfc8410.BYTES));
    if (!Arrays.equals(
        key.publicKey().encode(), Arrays.copyOfRange(bytes, Rfc8410.BYTES, bytes.length))) {
      throw new InvalidKeyException(
          "found 64 bytes that are not an Ed25519 seed and then its public key; copy the key again from its source");
    }
    return key;
  }

  private static boolean isPublic(String name) {
    return name.matches("(?i).*pub.*");
  }

  private static boolean isSecret(String name) {
    return name.matches("(?i).*(priv|secret).*");
  }

  private Key ecKey(EllipticCurve on, String name, byte[] bytes) throws InvalidKeyException {
    int width = on.fieldBytes();
    if (bytes.length == width || (bytes.length == width + 1 && bytes[0] == 0)) {
      return secret(on, name, Arrays.copyOfRange(bytes, bytes.length - width, bytes.length));
    }
    if (bytes.length == 2 * width) {
      return EcPublicKey.decode(on, Bytes.concat(new byte[] {4}, bytes)); // as Ethereum writes it
    }
    if (bytes.length == width + 1 || bytes.length == 2 * width + 1) {
      return EcPublicKey.decode(on, bytes);
    }
    throw new InvalidKeyException(
        "found %d bare bytes, but on %s a secret has %d bytes, and a point %d or %d; check --curve"
            .formatted(bytes.length, on, width, width + 1, 2 * width + 1));
  }

  private EcSecretKey secret(EllipticCurve on, String name, byte[] bytes)
      throws InvalidKeyException {
    if (isPublic(name)) {
      throw new InvalidKeyException(
          "found a public key that is only one number, so for BIP 340, Ed25519 or X25519; ECDSA and"
              + " ECDH need a whole point");
    }
    if (whose == UserKeys.Whose.ANYONES && !isSecret(name)) {
      throw new InvalidKeyException(
          "found one bare number where a public key belongs; if it is your secret, give what"
              + " 'trefoil pubkey --curve NAME FILE' prints; if it is a key of Ed25519 or X25519, give that as"
              + " --curve; and if it is a public x, ask for the whole point");
    }
    return EcSecretKey.fromBytes(on, bytes);
  }
}
