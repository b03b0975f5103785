package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.OnSignal;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.server.Server;
import dev.trefoil.messaging.server.ServerOptions;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil server}. */
@Command(
    name = "server",
    description = {
      "Run a server that paired clients send to.",
      "Headless, it logs to standard error and stops cleanly on SIGTERM or Ctrl-C."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  trefoil server",
      "  trefoil server --headless --home /var/lib/trefoil --bind 0.0.0.0 \\",
      "      --advertise drop.example.org --password-file /etc/trefoil/password"
    })
public final class ServerCommand extends MessagingCommand {
  @Mixin private HomeOptions home;

  @Mixin private HeadlessOption headless;

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "Where to listen; 0.0.0.0 for everywhere. Default: ${DEFAULT-VALUE}.")
  private String bind = ServerOptions.DEFAULT.bind();

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The TCP port; 0 for any free one. Default: ${DEFAULT-VALUE}.")
  private int port = ServerOptions.DEFAULT.port();

  @Option(
      names = "--advertise",
      paramLabel = "HOST[:PORT]",
      description = "The address to put in invitations, for a server behind NAT.")
  private @Nullable String advertise;

  @Mixin private LimitOptions limits;
  @Mixin private NewHomeOptions newHome;

  @Override
  protected int run() throws IOException, InterruptedException {
    ServerOptions options =
        new ServerOptions(bind, port, Optional.ofNullable(advertise), limits.limits());
    Path folder = home.serverFolder();
    if (headless.opensWindow(terminal(), "the server")) {
      newHome.applyBeforeWindow(folder, home, terminal());
      WindowOpener.server(folder, home.passwordFromFile(terminal()), options);
      return Exit.OK;
    }

    Mailbox mailbox = newHome.openOrCreate(folder, home, terminal());
    Server server = Server.start(mailbox, options, event -> event.logLine().ifPresent(this::log));
    Closeable stop =
        () -> {
          server.close();
          log("stopped");
        };
    return OnSignal.stop(stop, true, terminal(), () -> serve(server, options));
  }

  private int serve(Server server, ServerOptions options) throws InterruptedException {
    log("started; invitations name " + server.advertised() + "; limits: " + options.limits());
    terminal().out().println("Listening on " + server.address());
    terminal().out().println("Fingerprint " + server.mailbox().home().fingerprint().grouped());
    terminal()
        .err()
        .println("To invite someone: trefoil invite --home " + server.mailbox().home().folder());
    new CountDownLatch(1).await();
    return Exit.OK;
  }

  private void log(String line) {
    terminal()
        .err()
        .println(Instant.now().truncatedTo(ChronoUnit.SECONDS) + " " + SafeText.line(line));
  }
}
