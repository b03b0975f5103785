package dev.trefoil.messaging.study;

import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.support.Progress;

/** What a server tells of its half of a peer's study. */
public sealed interface StudyEvent extends Event {
  /** It finished a step. */
  record Stepped(Peer peer, StudyOptions options, StudyStep step) implements StudyEvent {}

  /** It is computing. */
  record Progressed(Peer peer, StudyOptions options, Progress progress) implements StudyEvent {}
}
