package dev.trefoil.messaging.server;

import dev.trefoil.messaging.transfer.Allowance;
import dev.trefoil.support.Sizes;
import java.time.Duration;

/**
 * What a server allows.
 *
 * @param messageBytes the most content in one message
 * @param storageBytes the most that one peer's messages may take together
 * @param connections of paired peers at once; as many more may be shaking hands
 * @param connectionsPerPeer of one identity at once
 * @param handshake from accepting a connection to its first frame
 * @param idle for each later frame to arrive or leave
 */
public record Limits(
    long messageBytes,
    long storageBytes,
    int connections,
    int connectionsPerPeer,
    Duration handshake,
    Duration idle) {

  /** The limits unless told otherwise. */
  public static final Limits DEFAULT =
      new Limits(
          16_000_000_000L,
          64_000_000_000L,
          256,
          16,
          Duration.ofSeconds(60),
          Duration.ofSeconds(120));

  /** Requires positive limits, and times of at most a day. */
  public Limits {
    if (messageBytes < 1 || storageBytes < 1 || connections < 1 || connectionsPerPeer < 1) {
      throw new IllegalArgumentException("every limit must be above zero");
    }
    for (Duration time : new Duration[] {handshake, idle}) {
      if (time.compareTo(Duration.ofMillis(100)) < 0 || time.compareTo(Duration.ofDays(1)) > 0) {
        throw new IllegalArgumentException("a time limit must be from 100 ms to a day");
      }
    }
  }

  public Limits withSizes(long message, long storage) {
    return new Limits(message, storage, connections, connectionsPerPeer, handshake, idle);
  }

  public Limits withConnections(int total, int perPeer) {
    return new Limits(messageBytes, storageBytes, total, perPeer, handshake, idle);
  }

  public Limits withTimes(Duration toShakeHands, Duration toIdle) {
    return new Limits(
        messageBytes, storageBytes, connections, connectionsPerPeer, toShakeHands, toIdle);
  }

  Allowance allowance() {
    return new Allowance(messageBytes, storageBytes);
  }

  @Override
  public String toString() {
    return "%s a message, %s a peer, %s connections (%s a peer), handshake %s s, idle %s s"
        .formatted(
            Sizes.format(messageBytes),
            Sizes.format(storageBytes),
            connections,
            connectionsPerPeer,
            handshake.toSeconds(),
            idle.toSeconds());
  }
}
