package dev.trefoil.fuzz.records;

import static dev.trefoil.fuzz.harness.Target.require;
import static dev.trefoil.fuzz.harness.Target.requireEqual;

import dev.trefoil.fuzz.harness.Choice;
import dev.trefoil.fuzz.harness.SeededRandom;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.gui.shell.Settings;
import dev.trefoil.hash.Hash;
import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.ServerStatus;
import dev.trefoil.messaging.mailbox.Inbox;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Landing;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Quota;
import dev.trefoil.messaging.mailbox.Survey;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.MessageType;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.messaging.records.WrongPasswordException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Each file of a server's home in turn, also behind its checksum or seal, and all that reads it.
 */
public final class HomeFileTarget implements Target {
  private final ScratchHome home;
  private final Path root;
  private final Recipes recipes;
  private final Map<Path, byte[]> sound;
  private final List<Path> files;
  private final Manifest deleted;

  public HomeFileTarget(Path folder) throws IOException, InvalidKeyException {
    Conversations sides = new Conversations(folder);
    sides.record(Conversations.Errand.EXCHANGE);
    home = sides.server;
    recipes = new Recipes(sides.clientIdentity, sides.serverIdentity);
    Mailbox mailbox = home.open();
    root = mailbox.home().folder();
    SeededRandom.restart("more files");
    deleted =
        Manifest.sign(
            sides.clientIdentity,
            mailbox.home().fingerprint(),
            Summary.ofNew(MessageType.TEXT, "", 0, Hash.SHA256.digest(new byte[0])));
    try (Quota.Reservation space = mailbox.intake().quota().claim(deleted.sender(), 0, 1 << 20)) {
      mailbox
          .inbox()
          .delete(mailbox.intake().storePlain(deleted, new byte[0], space).entry().orElseThrow());
    }
    mailbox.inbox().list();
    mailbox
        .outbox()
        .setAside(
            mailbox.outbox().queueText(mailbox.home().peers().find("client"), "too long"),
            "split it");
    Address address = Address.parse("server.invalid");
    mailbox.home().peers().pinServer(sides.stranger.publicIdentity(), address);
    mailbox
        .home()
        .report(new ServerStatus(1, Instant.EPOCH, address, address, "limits", List.of("client")));
    Settings settings = new Settings(mailbox.home());
    settings.put("port", 7343);
    settings.save();
    mailbox.home().visits().note(deleted.sender());
    mailbox.home().visits().save();
    mailbox.activity().add("connected", false);
    mailbox.activity().count("refused a stranger");
    mailbox.activity().save();
    leaveAPartialMessage(mailbox);
    sound = home.save();
    files = sound.keySet().stream().filter(file -> sound.get(file).length > 0).toList();
    requireEqual(files.size(), 15, "the home has a file of every kind");
  }

  private void leaveAPartialMessage(Mailbox mailbox) throws IOException {
    int size = 100_000;
    try (Landing landing = mailbox.partials().take(deleted, size, () -> {}).orElseThrow();
        Quota.Reservation space =
            mailbox.intake().reserve(deleted, size, 1 << 20, Optional.of(landing))) {
      mailbox.intake().store(landing, 0, InputStream.nullInputStream(), space, progress -> {});
    } catch (IOException cut) {
      requireEqual(mailbox.partials().list().size(), 1, "a cut body leaves its label");
    }
  }

  /** Returns the file's name, or its first folder's. */
  private String kindOf(Path file) {
    return file.toString().endsWith(".refused")
        ? "note"
        : root.relativize(file).getName(0).toString();
  }

  @Override
  public List<byte[]> seeds() throws IOException {
    List<byte[]> seeds = new ArrayList<>();
    for (Path file : files) {
      byte[] recipe =
          switch (kindOf(file)) {
            case "inbox", "outbox" -> recipes.ofParcel(sound.get(file));
            case "index", "activity" -> recipes.ofFrames(sound.get(file));
            default -> recipes.of(sound.get(file));
          };
      seeds.add(Choice.input(files, file, recipe));
    }
    return seeds;
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    Choice<Path> choice = Choice.of(files, input);
    home.restore();
    home.replace(choice.chosen(), recipes.bake(choice.rest()));
    try {
      return read(kindOf(choice.chosen()), home.open());
    } catch (FormatException | Refusal | WrongPasswordException documented) {
      return false;
    }
  }

  private boolean read(String kind, Mailbox mailbox) throws IOException {
    return switch (kind) {
      case "identity" -> {
        Summary summary = deleted.summary();
        yield Manifest.verify(Manifest.sign(mailbox.identity(), deleted.sender(), summary).encode())
            .summary()
            .equals(summary);
      }
      case "peers" -> {
        mailbox.home().invitations().issue(Address.parse("host"), "", Duration.ofDays(1));
        yield !home.open().home().peers().list().isEmpty();
      }
      case "status" -> mailbox.home().serverStatus().isPresent();
      case "index" -> {
        Survey<InboxEntry> all = mailbox.inbox().search("");
        require(
            all.sound().size() == 1 || (all.sound().isEmpty() && !all.damaged().isEmpty()),
            "the parcels decide what is listed");
        yield true;
      }
      case "inbox" -> readParcels(mailbox.inbox());
      case "outbox", "note" ->
          mailbox.outbox().survey().damaged().isEmpty() && !mailbox.outbox().list().isEmpty();
      case "receipts" -> mailbox.receipts().list().stream().anyMatch(r -> !r.toText().isEmpty());
      case "sent" -> mailbox.texts().starts().damaged().isEmpty();
      case "visits" -> !mailbox.home().visits().all().isEmpty();
      case "activity" ->
          mailbox.activity().lines().stream()
              .anyMatch(line -> line.count() > 0 && !line.words().isEmpty());
      case "partial" -> mailbox.partials().list().stream().anyMatch(part -> part.percent() >= 0);
      case "deleted" -> mailbox.intake().repeat(deleted).isPresent();
      default -> new Settings(mailbox.home()).read("port", Integer::valueOf).isPresent();
    };
  }

  private boolean readParcels(Inbox inbox) throws IOException {
    home.delete(HomeFile.INDEX.in(root));
    for (InboxEntry entry : inbox.list()) {
      inbox.ciphertext(entry);
      inbox.verify(entry, progress -> {});
    }
    return inbox.survey().damaged().isEmpty();
  }
}
