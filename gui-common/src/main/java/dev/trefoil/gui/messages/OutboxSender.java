package dev.trefoil.gui.messages;

/** Takes what is in the outbox to the other side. */
public interface OutboxSender {
  /** A server cannot call its peers: its outbox waits until they fetch it. */
  OutboxSender NONE = () -> {};

  /** Starts a delivery, if one is possible now, and does not wait for it. */
  void deliverNow();
}
