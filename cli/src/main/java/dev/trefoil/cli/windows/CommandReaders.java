package dev.trefoil.cli.windows;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.cli.frame.ErrorReporter;
import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.cli.keys.VerifyCommand;
import dev.trefoil.gui.tools.Readers;
import dev.trefoil.hash.Hash;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcPublicKey;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine;

/** Lends the windows the commands' own ways of reading files, so that both always agree. */
public final class CommandReaders implements Readers {
  @CommandLine.Command(subcommands = VerifyCommand.class)
  private record Root(Terminal terminal) implements Terminal.Owner {}

  @Override
  public boolean verify(EcPublicKey key, Hash hash, Path signature, InputStream content)
      throws IOException {
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    Terminal terminal = Terminal.of(content, OutputStream.nullOutputStream(), errors);
    ErrorReporter reporter = new ErrorReporter(terminal);
    Path keyFile = Files.createTempFile("trefoil-", ".pub");
    try {
      Files.writeString(keyFile, KeyWriter.toPem(key));
      int code =
          new CommandLine(new Root(terminal))
              .setExpandAtFiles(false)
              .setParameterExceptionHandler(reporter)
              .setExecutionExceptionHandler(reporter)
              .execute(
                  "verify",
                  "-p",
                  keyFile.toString(),
                  "-s",
                  signature.toAbsolutePath().toString(),
                  "--hash",
                  hash.toString(),
                  "-");
      if (code == Exit.USAGE) {
        throw new IOException(errors.toString(UTF_8).replaceFirst("^trefoil: ", "").strip());
      }
      return code == Exit.OK;
    } finally {
      Files.deleteIfExists(keyFile);
    }
  }

  @Override
  public String readText(Path file, int limit) throws IOException {
    OutputStream nowhere = OutputStream.nullOutputStream();
    return Terminal.of(InputStream.nullInputStream(), nowhere, nowhere)
        .readText(file.toAbsolutePath(), limit);
  }
}
