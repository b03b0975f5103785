package dev.trefoil.messaging.server;

import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.study.StudyEvent;
import dev.trefoil.messaging.study.StudyListener;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.messaging.study.StudyResponder;
import dev.trefoil.messaging.study.StudyStep;
import dev.trefoil.messaging.transfer.BrokenChannelException;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.messaging.transfer.Receiver;
import dev.trefoil.messaging.transfer.Sender;
import dev.trefoil.support.Progress;
import java.io.EOFException;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Answers a welcomed peer's requests, authorising each one afresh. */
final class Requests implements StudyListener {
  private static final long MAX_WAIT_MILLIS = 10_000;

  /** Other processes queue replies too, so a waiting fetch looks at the outbox this often. */
  private static final Duration LOOK_PERIOD = Duration.ofMillis(200);

  private final Channel channel;
  private final Mailbox mailbox;
  private final Limits limits;
  private final Consumer<Event> events;

  /** Replies that this peer refused for now. They wait for its next connection. */
  private final Set<String> postponed = new HashSet<>();

  private Peer peer;
  private @Nullable StudyResponder study;

  Requests(Channel channel, Mailbox mailbox, Peer peer, Limits limits, Consumer<Event> events) {
    this.channel = channel;
    this.mailbox = mailbox;
    this.peer = peer;
    this.limits = limits;
    this.events = events;
  }

  /** Returns when the peer hangs up between requests. */
  void serve() throws IOException {
    while (true) {
      RecordReader request;
      try {
        request = channel.receive();
      } catch (BrokenChannelException e) {
        if (e.getCause() instanceof EOFException) {
          return;
        }
        throw e;
      }
      answer(request);
    }
  }

  /** Returns the peer, if it is still paired. */
  private Peer authorised() throws IOException {
    peer = mailbox.home().peers().authorise(channel.peer().fingerprint());
    return peer;
  }

  private void answer(RecordReader request) throws IOException {
    Receiver receiver = new Receiver(channel, mailbox, authorised(), limits.allowance(), events);
    switch (request.kind()) {
      case OFFER -> receiver.receive(request);
      case FETCH -> fetch(request);
      case STUDY_OPEN, STUDY_OPEN_OWN -> study = new StudyResponder(channel, request, this);
      case STUDY_MESSAGE -> {
        if (study == null) {
          throw Channel.outOfTurn(request);
        }
        study.receive(request, receiver, mailbox.intake());
      }
      default -> throw Channel.outOfTurn(request);
    }
  }

  private void fetch(RecordReader request) throws IOException {
    long deadline = System.nanoTime() + Math.min(MAX_WAIT_MILLIS, request.number()) * 1_000_000;
    request.end();
    List<Queued> due = due();
    while (due.isEmpty()
        && System.nanoTime() - deadline < 0
        && !channel.awaitActivity(LOOK_PERIOD)) {
      due = due();
    }
    for (Queued reply : due) {
      Sender sender = new Sender(channel, mailbox.outbox(), authorised(), events);
      if (sender.send(reply).filter(Refusal::isTemporary).isPresent()) {
        postponed.add(reply.id());
      }
    }
    channel.send(new RecordWriter(RecordKind.NOTHING));
  }

  private List<Queued> due() throws IOException {
    return mailbox.outbox().dueFor(peer.fingerprint()).stream()
        .filter(reply -> !postponed.contains(reply.id()))
        .toList();
  }

  @Override
  public void step(StudyOptions options, StudyStep step) {
    events.accept(new StudyEvent.Stepped(peer, options, step));
  }

  @Override
  public void progress(StudyOptions options, Progress progress) {
    events.accept(new StudyEvent.Progressed(peer, options, progress));
  }
}
