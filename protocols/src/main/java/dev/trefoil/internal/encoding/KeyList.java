package dev.trefoil.internal.encoding;

import dev.trefoil.internal.io.Bytes;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * All that a key file holds, and the rules for using several keys. Every public key is used, or the
 * file is refused with the line's number, so that nobody is silently left out or let in. A secret
 * key that cannot be used is passed over, so that it hides no other.
 */
public final class KeyList {
  /** Makes one kind of key from what was found, or refuses it. */
  public interface KeyReader<K> {
    K read(FoundKey item) throws InvalidKeyException;
  }

  private static final int MAX_KEYS = 1024;

  /** Each costs a derivation from the password. */
  private static final int MAX_ENCRYPTED = 16;

  private final List<FoundKey> items;
  private final int strayLine;
  private final int remnantLine;

  KeyList(List<FoundKey> items, int strayLine, int remnantLine) throws InvalidKeyException {
    checkCount(items);
    this.items = items;
    this.strayLine = strayLine;
    this.remnantLine = remnantLine;
  }

  static void checkCount(List<FoundKey> items) throws InvalidKeyException {
    if (items.size() > MAX_KEYS) {
      throw new InvalidKeyException(
          "the file has more than " + MAX_KEYS + " keys, the limit; split it");
    }
  }

  /** Returns the items of some kinds, in the file's order. */
  public List<FoundKey> those(Set<KeyFormat> wanted) {
    List<FoundKey> chosen = new ArrayList<>();
    for (FoundKey item : items) {
      if (wanted.contains(item.kind)) {
        chosen.add(item);
      }
    }
    return chosen;
  }

  /** Returns the items of all other kinds. */
  public List<FoundKey> without(KeyFormat... unwanted) {
    return those(EnumSet.complementOf(EnumSet.copyOf(List.of(unwanted))));
  }

  /** Tells whether there is an item of some kind. */
  public boolean has(Set<KeyFormat> wanted) {
    return !those(wanted).isEmpty();
  }

  /** Tells whether an encrypted key is the only source of a public key. */
  public boolean hidesPublicKey() {
    return has(KeyFormat.LOCKED)
        && !has(KeyFormat.CLEAR_KEYS)
        && !has(Set.of(KeyFormat.CERTIFICATE));
  }

  /** Returns a key file with only this item, and the curve that it may leave to another block. */
  public byte[] alone(FoundKey item) {
    List<FoundKey> parameters = those(Set.of(KeyFormat.PARAMETERS));
    return parameters.size() == 1 && KeyFormat.SECRETS.contains(item.kind)
        ? Bytes.concat(parameters.get(0).source, item.source)
        : item.source;
  }

  /**
   * Returns every public key and every secret key's public half, once each: at least one. Text
   * around a single key is ignored, but in a list it might be a key, or say that one is withdrawn.
   *
   * @param strict whether even a single key of one line makes a list, as it does for recipients
   */
  public <K> List<K> everyPublic(KeyReader<K> reader, boolean strict) throws InvalidKeyException {
    Set<K> keys = new LinkedHashSet<>();
    // A locked key beside one block with a public key is a pair.
    boolean pair =
        !hidesPublicKey()
            && those(KeyFormat.SECRETS).size() == 1
            && !has(KeyFormat.PUBLIC_LINES)
            && those(KeyFormat.PUBLICS).size() <= 1;
    for (FoundKey item : without(KeyFormat.CERTIFICATE, KeyFormat.PARAMETERS, KeyFormat.OTHER)) {
      if (!(pair && KeyFormat.LOCKED.contains(item.kind))) {
        keys.add(read(item, reader));
      }
    }
    List<FoundKey> chain = those(Set.of(KeyFormat.CERTIFICATE));
    if (!chain.isEmpty()) {
      FoundKey leaf = CertificateFields.leafKey(chain);
      if (keys.add(read(leaf, reader)) && has(KeyFormat.SECRETS) && keys.size() > 1) {
        throw refusal(leaf, "the certificate is not for the secret key beside it; keep them apart");
      }
    }
    if (keys.isEmpty()) {
      throw nothing("a key");
    }
    checkOtherText(keys.size() > 1, strict);
    return List.copyOf(keys);
  }

  private void checkOtherText(boolean several, boolean strict) throws InvalidKeyException {
    boolean lines = has(KeyFormat.PUBLIC_LINES);
    boolean list =
        several
            ? has(KeyFormat.PUBLICS) || has(Set.of(KeyFormat.CERTIFICATE))
            : strict && lines && !has(KeyFormat.SECRETS);
    int line = list ? strayLine : strict || lines ? remnantLine : 0;
    if (line > 0) {
      throw new InvalidKeyException(
          ("line " + line + " has something other than a key that a list can hold; put # before")
              + " a remark, and give a key of any other form as a file of its own");
    }
  }

  /** Returns the secret keys that can be used, at least one, and tells of each that cannot. */
  public <K> List<K> usableSecrets(KeyReader<K> reader, Consumer<String> passedOver)
      throws InvalidKeyException {
    if (those(KeyFormat.LOCKED).size() > MAX_ENCRYPTED) {
      throw new InvalidKeyException(
          "the file has more than " + MAX_ENCRYPTED + " encrypted keys, the limit; split it");
    }
    List<K> keys = new ArrayList<>();
    List<InvalidKeyException> refusals = new ArrayList<>();
    for (FoundKey item : those(KeyFormat.union(KeyFormat.SECRETS, KeyFormat.REFUSED))) {
      try {
        keys.add(read(item, reader));
      } catch (InvalidKeyException e) {
        // If all fail, a key's own reason, such as its password, says more than a stranger's.
        refusals.add(KeyFormat.LOCKED.contains(item.kind) ? 0 : refusals.size(), e);
      }
    }
    if (keys.isEmpty()) {
      throw refusals.isEmpty() ? nothing("the secret key") : refusals.get(0);
    }
    for (InvalidKeyException refusal : refusals) {
      passedOver.accept(refusal.getMessage());
    }
    return List.copyOf(keys);
  }

  private <K> K read(FoundKey item, KeyReader<K> reader) throws InvalidKeyException {
    if (KeyFormat.REFUSED.contains(item.kind)) {
      throw refusal(item, item.note);
    }
    try {
      return reader.read(item);
    } catch (InvalidKeyException e) {
      // A reader may parse the item as a file of its own, whose lines are not this one's.
      InvalidKeyException placed =
          refusal(item, String.valueOf(e.getMessage()).replaceFirst("^line \\d+: ", ""));
      placed.initCause(e);
      throw placed;
    }
  }

  /** Returns a refusal, with the item's line unless that is the file's only block. */
  public InvalidKeyException refusal(FoundKey item, String reason) {
    boolean numbered =
        item.line > 0 && (items.size() > 1 || !(item.source.length > 0 && item.source[0] == '-'));
    return new InvalidKeyException(numbered ? "line " + item.line + ": " + reason : reason);
  }

  /** Says what the file holds instead of what is wanted. */
  public InvalidKeyException nothing(String wanted) {
    List<FoundKey> others = those(KeyFormat.union(KeyFormat.REFUSED, Set.of(KeyFormat.OTHER)));
    if (!others.isEmpty()) {
      return refusal(others.get(0), others.get(0).note);
    }
    List<FoundKey> shown = without(KeyFormat.PARAMETERS);
    if (shown.isEmpty()) {
      return new InvalidKeyException(
          "found only a curve's parameters, without a key; make one with 'trefoil keygen'");
    }
    return new InvalidKeyException(
        has(Set.of(KeyFormat.AGE_PUBLIC))
            ? "found only recipients, which are public; give the file with the AGE-SECRET-KEY-1"
                + " line, or the secret key's PEM file"
            : ("found " + shown.get(0).kind.words + ", but this needs " + wanted)
                + "; give the private key's file");
  }
}
