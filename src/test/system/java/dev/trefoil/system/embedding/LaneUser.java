package dev.trefoil.system.embedding;

import dev.trefoil.crypto.Batch;
import dev.trefoil.crypto.Ecdh;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.keys.EcSecretKey;
import java.util.Arrays;

/**
 * A program that agrees on secrets until {@link Batch#path} says what it waits for, and prints
 * that.
 */
final class LaneUser {
  public static void main(String[] arguments) throws InterruptedException {
    EcSecretKey key = EcSecretKey.generate(EllipticCurve.named("P-192"));
    byte[] first = Ecdh.agree(key, key.publicKey());
    String goal = arguments[0].replace('_', ' ');
    while (!goal.equals("nothing") && !Batch.path().contains(goal)) {
      for (int i = 0; i < 100; i++) {
        Ecdh.agree(key, key.publicKey());
      }
    }
    Thread.sleep(Long.parseLong(arguments[1]));
    System.out.println("same: " + Arrays.equals(first, Ecdh.agree(key, key.publicKey())));
    System.out.println(goal.equals("nothing") ? "" : Batch.path());
  }
}
