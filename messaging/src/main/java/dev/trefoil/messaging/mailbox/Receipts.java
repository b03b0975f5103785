package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Vault;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The receipts for what this home sent. Each was verified before it was kept. */
public final class Receipts {
  private final Store store;
  private final Vault vault;
  private final PeerFolders folders;

  Receipts(Store store, Vault vault) {
    this.store = store;
    this.vault = vault;
    folders = new PeerFolders(store, HomeFile.RECEIPTS);
  }

  /** Returns every receipt, oldest first. */
  public List<Receipt> list() throws IOException {
    List<Receipt> all = new ArrayList<>();
    for (Path file : folders.files()) {
      read(file).ifPresent(all::add);
    }
    all.sort(Comparator.comparing(Receipt::time));
    return all;
  }

  public Optional<Receipt> get(Fingerprint recipient, String id) throws IOException {
    return read(folders.file(recipient, id));
  }

  /** Returns the receipt for the message whose id starts so, or throws IllegalArgumentException. */
  public Receipt find(String id) throws IOException {
    Path file =
        PeerFolders.pick(folders.files(), f -> String.valueOf(f.getFileName()), id, "receipt");
    return read(file).orElseThrow();
  }

  /** Stores a verified receipt, durably. */
  public void keep(Receipt receipt) throws IOException {
    store.write(
        folders.file(receipt.recipient(), receipt.summary().id()), vault.seal(receipt.encode()));
  }

  private Optional<Receipt> read(Path file) throws IOException {
    return Store.read(file, bytes -> Receipt.stored(vault.open(bytes)));
  }
}
