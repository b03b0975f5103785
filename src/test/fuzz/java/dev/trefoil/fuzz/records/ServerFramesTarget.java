package dev.trefoil.fuzz.records;

import static dev.trefoil.fuzz.harness.Target.require;

import dev.trefoil.fuzz.harness.Choice;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.fuzz.harness.TooCostly;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.study.StudyEvent;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.threads.EngineKind;
import java.io.IOException;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * All that a paired client, a revoked one or a stranger can send to a server after the handshake.
 */
public final class ServerFramesTarget implements Target {
  private final Conversations sides;
  private final List<Identity> callers;
  private final Recipes recipes;

  public ServerFramesTarget(Path folder) throws IOException, InvalidKeyException {
    sides = new Conversations(folder);
    callers = List.of(sides.clientIdentity, sides.stranger, sides.revoked);
    recipes = new Recipes(sides.clientIdentity, sides.serverIdentity);
  }

  @Override
  public List<byte[]> seeds() throws IOException {
    byte[] pairing = recipes.ofFrames(sides.record(Conversations.Errand.PAIR).fromClient());
    byte[] study = sides.record(Conversations.Errand.STUDY).fromClient();
    byte[] toy = sides.record(Conversations.Errand.TOY_STUDY).fromClient();
    return List.of(
        Choice.input(callers, sides.stranger, pairing),
        Choice.input(
            callers,
            sides.clientIdentity,
            recipes.ofFrames(sides.record(Conversations.Errand.EXCHANGE).fromClient())),
        Choice.input(callers, sides.clientIdentity, recipes.ofFrames(study)),
        Choice.input(callers, sides.clientIdentity, Recipes.literal(toy)),
        Choice.input(callers, sides.clientIdentity, recipes.ofFrames(toy)),
        // The study signature covers the envelope, so only this one gets past it.
        Choice.input(callers, sides.clientIdentity, Recipes.literal(study)));
  }

  @Override
  public boolean accepts(byte[] input) throws IOException {
    Choice<Identity> choice = Choice.of(callers, input);
    Identity caller = choice.chosen();
    byte[] frames = recipes.bake(choice.rest());
    List<Event> events = new ArrayList<>();
    sides.runServer(caller.publicIdentity(), frames, event -> events.add(checked(event)));
    boolean welcomed = events.stream().anyMatch(Event.Opened.class::isInstance);
    if (caller != sides.clientIdentity && !HexFormat.of().formatHex(frames).contains(sides.token)) {
      require(
          !welcomed && !sides.server.hasChanged(), "without a token, only a paired peer gets in");
    }
    if (sides.server.hasChanged()) {
      Conversations.requireSoundInbox(sides.server, caller);
    }
    return welcomed;
  }

  private static Event checked(Event event) {
    if (event instanceof StudyEvent.Progressed study
        && study.options().engine() != EngineKind.TUNED) {
      throw new TooCostly();
    }
    if (event instanceof Event.Refused refused && refused.why().startsWith("server fault")) {
      throw new AssertionError(refused.why());
    }
    if (event instanceof Event.Paired paired) {
      String name = paired.peer().name();
      require(
          name.matches("(?U)\\S(\\P{Cc}*\\S)?") && name.length() < 200,
          "a name is one short line, with no space around it");
    }
    require(event.logLine().orElse("").length() < 2000, "a peer cannot write at length in the log");
    return event;
  }
}
