package dev.bough.core.replay;

/** A game that was given a replay's input did not do what the recorded game did. */
public final class DivergenceException extends ReplayException {
  private static final long serialVersionUID = 1;

  private final long firstDiffering;
  private final long lastAgreeing;

  DivergenceException(String replay, long firstDiffering, long lastAgreeing, String evidence) {
    super(describe(replay, firstDiffering, lastAgreeing, evidence), null);
    this.firstDiffering = firstDiffering;
    this.lastAgreeing = lastAgreeing;
  }

  /** Returns the first tick known to differ. The replay's first is 1, and 0 is its start. */
  public long firstDifferingTick() {
    return firstDiffering;
  }

  /** Returns the last tick known to agree, or -1 if the games differ from the start. */
  public long lastAgreeingTick() {
    return lastAgreeing;
  }

  private static String describe(String replay, long differing, long agreeing, String evidence) {
    if (agreeing < 0 && differing == 0) {
      return replay
          + ": the game differs from its recording before the first tick: "
          + evidence
          + ". Build it from the replay's seed and notes, in the version that recorded it.";
    }
    return replay
        + ": the game differs from its recording at tick "
        + differing
        + (agreeing < 0 ? "" : ", and last agreed at tick " + agreeing)
        + ": "
        + evidence
        + ". Either its rules have changed, or they depend on more than the seed and the input,"
        + " such as a clock.";
  }
}
