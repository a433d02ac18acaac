package dev.bough.core.testing;

/** A failed test, whose message already says what the game was doing. */
final class GameFailure extends AssertionError {
  private static final long serialVersionUID = 1;

  GameFailure(String message) {
    super(message);
  }

  /** Makes one to attach to another failure, which has the stack trace. */
  static GameFailure note(String message) {
    GameFailure note = new GameFailure(message);
    note.setStackTrace(new StackTraceElement[0]);
    return note;
  }
}
