package dev.trefoil.messaging.records;

import java.io.IOException;

/** The password does not open an identity file. */
public final class WrongPasswordException extends IOException {
  private static final long serialVersionUID = 1;

  WrongPasswordException() {
    super("the password is wrong for this home's identity; case and spaces count");
  }
}
