package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.PeerFolders;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Vault;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The receipts for what this home sent. Each was verified before it was kept. */
public final class Receipts {

  private final Vault vault;
  private final PeerFolders folders;

  Receipts(Store store, Vault vault) {

    this.vault = vault;
    folders = new PeerFolders(store, HomeFile.RECEIPTS);
  }

  /** Returns every receipt, oldest first. */
  public Survey<Receipt> survey() throws IOException {
    return Survey.of(folders, this::get, Receipt::time);
  }

  /** Returns the receipts that can be read. */
  public List<Receipt> list() throws IOException {
    return survey().sound();
  }

  /** Returns a message's receipt, if it has come. */
  public Optional<Receipt> get(Fingerprint recipient, String id) throws UnreadableFileException {
    return Store.read(
        folders.file(recipient, id),
        bytes -> {
          Receipt receipt = Receipt.stored(vault.open(bytes));
          if (!receipt.summary().id().equals(id) || !receipt.recipient().equals(recipient)) {
            throw new FormatException("it holds another receipt than its path says");
          }
          return receipt;
        });
  }

  /** Returns the receipt for the message whose id starts so, or throws IllegalArgumentException. */
  public Receipt find(String id) throws IOException {
    return pick(id).single();
  }

  /** Like {@link #find}, also for a receipt that is damaged. It reads no other. */
  public Survey<Receipt> pick(String typed) throws IOException {
    String prefix = typed.strip().toLowerCase(Locale.ROOT);
    return Survey.of(
            folders,
            (peer, id) -> id.startsWith(prefix) ? get(peer, id) : Optional.empty(),
            Receipt::time)
        .pick(receipt -> receipt.summary().id(), typed, "receipt");
  }

  /** Stores a verified receipt, durably. */
  public void keep(Receipt receipt) throws IOException {
    folders.write(receipt.recipient(), receipt.summary().id(), vault.seal(receipt.encode()));
  }
}
