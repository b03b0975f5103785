package dev.trefoil.messaging.study;

/** Follows a study exchange. It is called on the thread that does the work. */
public interface StudyListener {
  /** Hears nothing. */
  StudyListener NONE = new StudyListener() {};

  /** Called after each step. */
  default void step(StudyOptions options, StudyStep step) {}

  /** Called as each step starts, and some five times a second while it runs. */
  default void progress(StudyProgress progress) {}
}
