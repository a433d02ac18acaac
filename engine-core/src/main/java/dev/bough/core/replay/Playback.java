package dev.bough.core.replay;

import dev.bough.core.input.Input;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.StepListener;
import dev.bough.core.loop.Steps;
import java.util.HexFormat;

/**
 * A replay that is driving a game. The viewer's own input reaches {@code inputQueue().live()} only.
 * Between frames the viewer may pause the game or set its time scale, and the result is the same.
 */
public final class Playback {
  private final String name;
  private final Cursor cursor;
  private final boolean checksHashes;
  private final Game game;
  private long ticks;
  private long lastAgreeing = -1;
  private boolean handsOver;

  Playback(String name, Cursor cursor, boolean checksHashes, Game game) {
    this.name = name;
    this.cursor = cursor;
    this.checksHashes = checksHashes;
    this.game = game;
    if (cursor.advance() == Cursor.At.HASH) {
      game.listen(new StartCheck(cursor.hash));
      cursor.advance();
    }
    game.setTickRate(cursor.header.tickRate());
    game.wrapSteps(RecordedSteps::new);
  }

  /** Has the game go on with the player's input after the last tick, where it would stop. */
  public Playback thenHandOver() {
    handsOver = true;
    return this;
  }

  /** Returns how many ticks have been played. */
  public long ticks() {
    return ticks;
  }

  /** Returns whether all has been played, and every hash was equal. */
  public boolean isFinished() {
    return cursor.at == Cursor.At.END;
  }

  private void checkHashes() {
    for (; cursor.at == Cursor.At.HASH; cursor.advance()) {
      check(cursor.hash, ticks);
    }
  }

  private void check(long recorded, long tick) {
    if (!checksHashes) {
      return;
    }
    long hash = game.hash();
    if (hash != recorded) {
      HexFormat hex = HexFormat.of();
      String evidence =
          "its hash is " + hex.toHexDigits(hash) + ", not " + hex.toHexDigits(recorded);
      throw new DivergenceException(name, tick, lastAgreeing, evidence);
    }
    lastAgreeing = tick;
  }

  /** Compares the first hash where the recorder took it: after any transition that was waiting. */
  private final class StartCheck implements StepListener {
    private final long recorded;
    private boolean isDone;

    StartCheck(long recorded) {
      this.recorded = recorded;
    }

    @Override
    public void beforeStep() {
      if (!isDone) {
        isDone = true;
        check(recorded, 0);
      }
    }
  }

  private final class RecordedSteps implements Steps {
    private final Steps own;
    private final Input unused = new Input();

    RecordedSteps(Steps own) {
      this.own = own;
    }

    @Override
    public void tick() {
      if (isFinished() && handsOver) {
        own.tick();
        return;
      }
      boolean isHeld = game.isPaused() && !cursor.isAtPausedUpdate();
      checkStart();
      while (cursor.isAtPausedUpdate()) {
        playStep();
      }
      if (!isFinished()) {
        playStep();
      }
      prepareForNext(isHeld);
    }

    @Override
    public void updateWhilePaused() {
      if (isFinished() && handsOver) {
        own.updateWhilePaused();
        return;
      }
      checkStart();
      if (cursor.isAtPausedUpdate()) {
        playStep();
        prepareForNext(false);
      } else {
        // The viewer has paused. The recorded game had no update here, so this one gets none.
        game.inputQueue().latch(unused);
        prepareForNext(true);
      }
    }

    private void checkStart() {
      if (game.states().current() == null && !isFinished()) {
        throw new IllegalStateException("This game has no state to replay on. Call start first.");
      }
      checkHashes();
    }

    private void playStep() {
      boolean isTick = !cursor.isAtPausedUpdate();
      game.setPaused(cursor.step != Format.TICK).setTickRate(cursor.tickRate);
      game.inputQueue().replaceNext(cursor.input);
      cursor.advance();
      if (isTick) {
        ticks++;
        own.tick();
      } else {
        own.updateWhilePaused();
      }
      checkHashes();
      if (game.states().current() == null && !isFinished()) {
        throw new DivergenceException(
            name, ticks, lastAgreeing, "its last state has exited, and the recording goes on");
      }
    }

    // The recording says when the game was paused: more than its own input may have done that.
    private void prepareForNext(boolean isHeld) {
      if (!isFinished()) {
        game.setPaused(isHeld || cursor.isAtPausedUpdate());
      } else if (!handsOver) {
        game.stop();
      }
    }
  }
}
