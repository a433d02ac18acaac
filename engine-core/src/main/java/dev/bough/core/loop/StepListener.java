package dev.bough.core.loop;

/** Follows a game's {@link Steps}, from outside all game code. It must change nothing. */
public interface StepListener {
  /** Runs first in a tick or a paused update. */
  default void beforeStep() {}

  /** Runs when {@link Game#input()} holds a tick's input, before the state sees it. */
  default void onTickInput() {}

  /** Runs when {@link Game#input()} holds a paused update's input, before the state sees it. */
  default void onPausedInput() {}

  /** Runs last in a tick or a paused update, unless game code threw. */
  default void afterStep() {}

  /** Runs as the game is ended, before its remaining states exit. */
  default void beforeEnd() {}
}
