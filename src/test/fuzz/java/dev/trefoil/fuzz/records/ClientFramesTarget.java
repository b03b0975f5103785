package dev.trefoil.fuzz.records;

import dev.trefoil.fuzz.harness.Choice;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.transfer.BrokenChannelException;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.messaging.transfer.ScriptedSocket;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.List;

/** All that a server can answer. A message leaves the outbox only for a receipt that fits it. */
public final class ClientFramesTarget implements Target {
  private static final List<Conversations.Errand> ERRANDS = List.of(Conversations.Errand.values());

  private final Conversations sides;
  private final Recipes recipes;
  private final Queued queued;

  public ClientFramesTarget(Path folder) throws IOException, InvalidKeyException {
    sides = new Conversations(folder);
    recipes = new Recipes(sides.serverIdentity, sides.clientIdentity);
    queued = sides.client.open().outbox().list().get(0);
  }

  @Override
  public List<byte[]> seeds() throws IOException {
    List<byte[]> seeds = new ArrayList<>();
    for (Conversations.Errand errand : ERRANDS) {
      seeds.add(Choice.input(ERRANDS, errand, recipes.ofFrames(sides.record(errand).fromServer())));
    }
    ByteArrayOutputStream refusal = new ByteArrayOutputStream();
    new RecordWriter(RecordKind.WELCOME).number(1000).writeFrame(refusal);
    new RecordWriter(RecordKind.PING).writeFrame(refusal);
    new Refusal(Refusal.Reason.TOO_LARGE, "split it").toFrame().writeFrame(refusal);
    new RecordWriter(RecordKind.NOTHING).writeFrame(refusal);
    seeds.add(
        Choice.input(
            ERRANDS, Conversations.Errand.EXCHANGE, recipes.ofFrames(refusal.toByteArray())));
    ByteArrayOutputStream resuming = new ByteArrayOutputStream();
    new RecordWriter(RecordKind.WELCOME).number(1000).writeFrame(resuming);
    new RecordWriter(RecordKind.RESUME).number(10).writeFrame(resuming);
    new RecordWriter(RecordKind.PROCEED).writeFrame(resuming);
    new Refusal(Refusal.Reason.CANCELLED, "not now").toFrame().writeFrame(resuming);
    new RecordWriter(RecordKind.NOTHING).writeFrame(resuming);
    seeds.add(
        Choice.input(
            ERRANDS, Conversations.Errand.EXCHANGE, recipes.ofFrames(resuming.toByteArray())));
    return seeds;
  }

  @Override
  public boolean accepts(byte[] input) throws IOException {
    Choice<Conversations.Errand> choice = Choice.of(ERRANDS, input);
    boolean done = true;
    try {
      sides.runClient(
          choice.chosen(), new ScriptedSocket(recipes.bake(choice.rest())), Event::logLine);
    } catch (Refusal | BrokenChannelException | FormatException documented) {
      done = false;
    }
    if (sides.client.hasChanged()) {
      Conversations.requireSoundInbox(sides.client, sides.serverIdentity);
      Mailbox client = sides.client.open();
      if (client.outbox().list().isEmpty()) {
        Receipt.verify(client.receipts().find(queued.id()).encode(), queued.manifest());
      }
    }
    return done;
  }
}
