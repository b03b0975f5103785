package dev.trefoil.gui.tools;

import dev.trefoil.hash.Hash;
import dev.trefoil.keys.EcPublicKey;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** What the commands already do with files as people save them. The command line supplies it. */
public interface Readers {
  /** Does what {@code trefoil verify} does, and returns whether the signature is good. */
  boolean verify(EcPublicKey key, Hash hash, Path signature, InputStream content)
      throws IOException;

  /** Reads a text file of at most so many bytes, in whatever encoding it was saved. */
  String readText(Path file, int limit) throws IOException;
}
