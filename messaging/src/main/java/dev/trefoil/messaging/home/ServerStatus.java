package dev.trefoil.messaging.home;

import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * What a server last said about itself, for other processes to read.
 *
 * @param advertised the address that goes into invitations
 * @param limits in words
 * @param connected the name of the peer on each open connection
 */
public record ServerStatus(
    long pid,
    Instant started,
    Address listening,
    Address advertised,
    String limits,
    List<String> connected) {

  /** Copies the list. */
  public ServerStatus {
    connected = List.copyOf(connected);
  }

  static ServerStatus decode(byte[] file) throws FormatException {
    RecordReader in = RecordReader.of(RecordKind.STATUS, file);
    long pid = in.number();
    Instant started = in.time();
    Address listening = Address.read(in);
    Address advertised = Address.read(in);
    String limits = in.text();
    List<String> connected = new ArrayList<>();
    while (in.hasMore()) {
      connected.add(in.text());
    }
    return new ServerStatus(pid, started, listening, advertised, limits, connected);
  }

  byte[] encode() {
    RecordWriter out = new RecordWriter(RecordKind.STATUS).number(pid).time(started);
    out.text(listening.toString()).text(advertised.toString()).text(limits);
    connected.forEach(out::text);
    return out.toBytes();
  }
}
