package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.TimeLength;
import dev.trefoil.messaging.server.Limits;
import dev.trefoil.support.Sizes;
import java.time.Duration;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** A server's limits. */
final class LimitOptions {
  @Option(
      names = "--max-message",
      paramLabel = "SIZE",
      converter = Size.class,
      description = "The largest message. Default: 16GB.")
  private long message = Limits.DEFAULT.messageBytes();

  @Option(
      names = "--max-storage",
      paramLabel = "SIZE",
      converter = Size.class,
      description = "The most that one peer's messages may take. Default: 64GB.")
  private long storage = Limits.DEFAULT.storageBytes();

  @Option(
      names = "--max-connections",
      paramLabel = "N",
      description = "Connections of paired peers at once. Default: ${DEFAULT-VALUE}.")
  private int connections = Limits.DEFAULT.connections();

  @Option(
      names = "--max-peer-connections",
      paramLabel = "N",
      description = "Connections of one peer at once. Default: ${DEFAULT-VALUE}.")
  private int connectionsPerPeer = Limits.DEFAULT.connectionsPerPeer();

  @Option(
      names = "--handshake-timeout",
      paramLabel = "TIME",
      converter = TimeLength.class,
      description = "From connecting to saying hello. Default: 60s.")
  private Duration handshake = Limits.DEFAULT.handshake();

  @Option(
      names = "--idle-timeout",
      paramLabel = "TIME",
      converter = TimeLength.class,
      description = "The longest silence on a connection. Default: 120s.")
  private Duration idle = Limits.DEFAULT.idle();

  Limits limits() {
    return new Limits(message, storage, connections, connectionsPerPeer, handshake, idle);
  }

  static final class Size implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return Sizes.parse(text);
    }
  }
}
