package dev.trefoil.messaging.study;

import dev.trefoil.support.Progress;

/** Follows a study exchange. It is called on the thread that does the work. */
public interface StudyListener {
  /** Hears nothing. */
  StudyListener NONE = new StudyListener() {};

  /** Called after each step. */
  default void step(StudyOptions options, StudyStep step) {}

  /**
   * Called as each step starts, and some five times a second while it runs. On the client it covers
   * the server's steps too.
   */
  default void progress(StudyOptions options, Progress progress) {}
}
