package dev.trefoil.messaging.study;

import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import java.util.Optional;
import java.util.ServiceLoader;

/**
 * An engine for study mode from outside the library, found by {@link ServiceLoader}. Both sides
 * need it on their class paths. It sees throwaway keys only.
 */
public interface GuestEngine {
  /** Returns the name that crosses the channel. It must be none of the library's own. */
  String id();

  /** Opens the engine, which calls back after each point operation and stops on an interrupt. */
  Engine open(Strategy strategy, Runnable onOperation);

  /** Returns the installed engine of this name. */
  static Optional<GuestEngine> named(String id) {
    return ServiceLoader.load(GuestEngine.class, GuestEngine.class.getClassLoader()).stream()
        .map(ServiceLoader.Provider::get)
        .filter(engine -> engine.id().equals(id))
        .findFirst();
  }
}
