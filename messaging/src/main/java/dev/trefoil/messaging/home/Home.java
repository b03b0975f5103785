package dev.trefoil.messaging.home;

import dev.trefoil.internal.io.StagedFile;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.IdentityFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * One side's folder. Any number of threads and processes may use it at once, and a copy of it is a
 * complete backup. Opening it needs no password; its mailbox may.
 */
public final class Home {
  /** What a new identity would orphan or overwrite. */
  private static final List<HomeFile> CONTENTS =
      List.of(
          HomeFile.PEERS,
          HomeFile.STATUS,
          HomeFile.INDEX,
          HomeFile.INBOX,
          HomeFile.OUTBOX,
          HomeFile.RECEIPTS,
          HomeFile.TOMBSTONES,
          HomeFile.REGISTER);

  private final Store store;
  private volatile IdentityFile identity;
  private final Peers peers;
  private final Invitations invitations;
  private final Visits visits;
  private final Optional<String> upgradeObstacle;

  private Home(Store store, IdentityFile identity) {
    this.store = store;
    this.identity = identity;
    upgradeObstacle = HomeUpgrade.attempt(store);
    RosterFile roster = new RosterFile(store, identity.owner().fingerprint());
    peers = new Peers(roster);
    visits = new Visits(store);
    invitations = new Invitations(roster, identity.owner().fingerprint());
  }

  /** Returns where a client lives unless told otherwise. */
  public static Path defaultClientFolder() {
    return defaultFolder("client");
  }

  /** Returns where a server lives unless told otherwise. */
  public static Path defaultServerFolder() {
    return defaultFolder("server");
  }

  private static Path defaultFolder(String side) {
    String home = System.getenv("HOME");
    return Path.of(
        home == null || home.isEmpty() ? System.getProperty("user.home") : home, ".trefoil", side);
  }

  /** Returns whether the folder holds an identity. */
  public static boolean exists(Path folder) {
    return Files.exists(HomeFile.IDENTITY.in(folder));
  }

  /** Returns whether the folder is a home, or what is left of one. */
  public static boolean isUsed(Path folder) {
    return exists(folder) || Files.exists(HomeFile.PEERS.in(folder));
  }

  /** Opens a home that exists, and upgrades it if an earlier release wrote it. */
  public static Home open(Path folder) throws IOException {
    return open(new Store(folder, new HomeDisk()));
  }

  private static Home open(Store store) throws IOException {
    Optional<IdentityFile> identity =
        Store.read(store.path(HomeFile.IDENTITY), IdentityFile::decode);
    if (identity.isEmpty()) {
      if (isUsed(store.root())) {
        throw UnreadableFileException.missing(
            store.path(HomeFile.IDENTITY), "Restore it from a backup: only it opens this home.");
      }
      throw new IOException(
          store.root() + " is not a Trefoil home; 'trefoil server' or 'trefoil pair' makes one");
    }
    if ("root".equals(System.getProperty("user.name"))) {
      String owner = Files.getOwner(store.path(HomeFile.IDENTITY)).getName();
      if (!owner.equals("root")) {
        throw new IOException(
            "%s belongs to %s, who could not read what root writes there; use sudo -u %2$s"
                .formatted(store.root(), owner));
      }
    }
    return new Home(store, identity.get());
  }

  /**
   * Opens a home, first making it and its identity if there is none.
   *
   * @param password seals a new identity; empty for none
   */
  public static Home openOrCreate(Path folder, char[] password) throws IOException {
    return openOrCreate(folder, password, Identity.DEFAULT_CURVE, new HomeDisk());
  }

  /** Like {@link #openOrCreate(Path, char[])}, choosing a new identity's curve and the disk. */
  public static Home openOrCreate(Path folder, char[] password, String curve, HomeDisk disk)
      throws IOException {
    Store store = new Store(folder, disk);
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new NotDirectoryException(folder.toString());
    }
    if (!exists(folder)) {
      byte[] file = IdentityFile.encode(Identity.generate(curve), password);
      store.prepare(store.root());
      LockFile.holding(store.path(HomeFile.LOCK), () -> createIdentity(store, file));
    }
    return open(store);
  }

  private static boolean createIdentity(Store store, byte[] file) throws IOException {
    if (exists(store.root())) {
      return false;
    }
    for (HomeFile place : CONTENTS) {
      if (Files.exists(store.path(place))) {
        throw new IOException(
            "%s has '%s' but no identity file; restore that, or choose an empty folder"
                .formatted(store.root(), store.path(place).getFileName()));
      }
    }
    // Opening then finishes the home as it does an old one, so that a crash has one remedy.
    store.write(store.path(HomeFile.IDENTITY), file);
    return true;
  }

  public Path folder() {
    return store.root();
  }

  public Store store() {
    return store;
  }

  public Fingerprint fingerprint() {
    return identity.owner().fingerprint();
  }

  public boolean needsPassword() {
    return identity.needsPassword();
  }

  /** Returns the secret keys, or throws WrongPasswordException. */
  public Identity unlock(char[] password) throws IOException {
    return identity.unlock(password);
  }

  /** Reads the identity's file again, since another process may have changed its password. */
  public void refresh() throws IOException {
    identity = store.identityOf(fingerprint());
  }

  /**
   * Adds, changes or removes the password, in one durable step. The keys stay the same, so no
   * message is rewritten, a running server goes on, and an older copy of the identity still opens
   * everything.
   *
   * @param unlocked what the present password opened
   * @param password empty for none
   */
  public void setPassword(Identity unlocked, char[] password) throws IOException {
    byte[] file = IdentityFile.encode(unlocked, password);
    LockFile.holding(
        store.path(HomeFile.LOCK),
        () -> {
          store.identityOf(unlocked.fingerprint());
          // A change that was cut short may have left the keys in a draft.
          store.sweep();
          store.write(store.path(HomeFile.IDENTITY), store.checksummed(file));
          return true;
        });
    refresh();
  }

  /** Returns why the home could not be upgraded when it was opened. It works all the same. */
  public Optional<String> upgradeObstacle() {
    return upgradeObstacle;
  }

  /** Says who an identity is to this home, for checking what it signed. */
  public String describe(Fingerprint someone) {
    if (someone.equals(fingerprint())) {
      return "you";
    }
    try {
      return peers
          .get(someone)
          .map(peer -> (peer.revoked() ? "your revoked peer " : "your peer ") + peer.name())
          .orElse("a STRANGER");
    } catch (IOException e) {
      return "UNKNOWN, since your list of peers cannot be read";
    }
  }

  /** Returns when each peer was last connected to this home's server. */
  public Visits visits() {
    return visits;
  }

  public Peers peers() {
    return peers;
  }

  public Invitations invitations() {
    return invitations;
  }

  /** Returns whether a server has ever run here. */
  public boolean isServer() {
    return Files.exists(store.path(HomeFile.SERVER_LOCK))
        || Files.exists(store.path(HomeFile.STATUS));
  }

  /** Returns whether a server runs here now, in any process. */
  public boolean serverIsRunning() throws IOException {
    Path lock = store.path(HomeFile.SERVER_LOCK);
    return Files.exists(lock) && LockFile.isHeld(lock, Duration.ofMillis(20));
  }

  /** Takes the lock that a server holds while it runs. */
  public LockFile lockForServer() throws IOException {
    if (!isServer() && peers.server().isPresent()) {
      throw new IOException(folder() + " is a client's home; give the server a folder of its own");
    }
    // Wait a moment, because serverIsRunning holds the lock briefly.
    return LockFile.tryLock(store.path(HomeFile.SERVER_LOCK), Duration.ofMillis(500))
        .orElseThrow(
            () ->
                new IOException(
                    "a server is already running on "
                        + folder()
                        + "; stop it, or use another home"));
  }

  /** Returns what the running server, or else the last one, reported. */
  public Optional<ServerStatus> serverStatus() throws IOException {
    return Store.read(
        store.path(HomeFile.STATUS),
        ServerStatus::decode,
        "The server writes it again when it starts.");
  }

  /** Publishes the running server's status. */
  public void report(ServerStatus status) throws IOException {
    try (StagedFile draft = store.stage(store.path(HomeFile.STATUS))) {
      draft.stream().write(store.checksummed(status.encode()));
      draft.commitUnsynced();
    }
  }
}
