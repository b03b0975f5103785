package dev.trefoil.gui.messages;

/** Whose Messages tab it is. The two differ only in their words and in choosing a recipient. */
public enum Side {
  CLIENT,
  SERVER;

  String prompt() {
    return this == CLIENT
        ? "Write a message, or drop files here"
        : "Write a reply, or drop files here";
  }

  String withoutPeers() {
    return this == CLIENT
        ? "Pair with a server to send messages"
        : "Invite someone to send them messages";
  }

  String whileEmpty() {
    return this == CLIENT
        ? "Write a message below, or drop files on this window.\nReplies and receipts appear here."
        : "What your peers send appears here,\nwith its plaintext, ciphertext and verdict.";
  }

  String howToStart() {
    return this == CLIENT
        ? "Ask the server's owner for an invitation:\none line that starts with trefoil://"
        : "Only people whom you invite can send to this server.\nAn invitation is one line, and works once.";
  }
}
