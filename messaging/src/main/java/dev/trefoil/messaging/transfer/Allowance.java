package dev.trefoil.messaging.transfer;

/**
 * What a receiver accepts from one peer.
 *
 * @param messageBytes the most content in one message
 * @param storageBytes the most that the peer's messages may take together
 */
public record Allowance(long messageBytes, long storageBytes) {
  /** As much as the disk holds: what a client allows the server that it chose. */
  public static final Allowance ANY = new Allowance(Long.MAX_VALUE / 4, Long.MAX_VALUE / 4);
}
