package dev.bough.core.tween;

import java.util.List;

/**
 * A change to a node over game time, to {@linkplain Tweens#play play} once. Moves, turns and scales
 * act on the local pose, start from wherever the node is when their turn comes, and end exactly on
 * their target. Times are in seconds. Tweens can be saved, except those that hold a lambda.
 */
public abstract sealed class Tween permits Change, Step, Sequence, Together, Repeat {
  /** Receives the values of a tween. */
  @FunctionalInterface
  public interface Setter {
    void set(float value);
  }

  /** What {@link #advance} returns while a tween goes on. */
  static final float UNFINISHED = -1;

  private boolean claimed;

  Tween() {}

  /** Moves to a position. */
  public static Change moveTo(float x, float y, float seconds) {
    return new Change(Change.Kind.POSITION, false, x, y, seconds);
  }

  /** Moves by an offset, on top of whatever else moves the node meanwhile. */
  public static Change moveBy(float dx, float dy, float seconds) {
    return new Change(Change.Kind.POSITION, true, dx, dy, seconds);
  }

  /** Turns to an angle in radians, through the numbers between, so not always the short way. */
  public static Change rotateTo(float radians, float seconds) {
    return new Change(Change.Kind.ROTATION, false, radians, 0, seconds);
  }

  /** Turns by an angle in radians, on top of whatever else turns the node meanwhile. */
  public static Change rotateBy(float radians, float seconds) {
    return new Change(Change.Kind.ROTATION, true, radians, 0, seconds);
  }

  /** Grows or shrinks to a scale. */
  public static Change scaleTo(float x, float y, float seconds) {
    return new Change(Change.Kind.SCALE, false, x, y, seconds);
  }

  /** Hands a number that goes from one value to another to a setter, such as a sprite's alpha. */
  public static Change value(float from, float to, float seconds, Setter setter) {
    return new Change(from, to, seconds, setter);
  }

  /** Waits. */
  public static Tween delay(float seconds) {
    return new Change(Change.Kind.NOTHING, false, 0, 0, seconds);
  }

  /** Sends an event to the node. */
  public static Tween send(Object event) {
    return new Step(event);
  }

  /** Runs an action. */
  public static Tween call(Runnable action) {
    return new Step(action);
  }

  /** Despawns the node. */
  public static Tween despawn() {
    return new Step(null);
  }

  /** Plays tweens one after another. Time left over from one goes to the next. */
  public static Tween sequence(Tween... tweens) {
    return new Sequence(claim(tweens));
  }

  /** Plays tweens at once, and ends with the longest. */
  public static Tween together(Tween... tweens) {
    return new Together(claim(tweens));
  }

  /** Returns a tween that plays this one some times in all, at least once. */
  public final Tween repeat(int times) {
    if (times < 1) {
      throw new IllegalArgumentException(
          "A tween must play at least once, not " + times + " times.");
    }
    return new Repeat(claim(), times);
  }

  /** Returns a tween that plays this one again and again. */
  public final Tween forever() {
    return new Repeat(claim(), Repeat.FOREVER);
  }

  /** Goes on by some seconds, and returns those left over at its end, or {@link #UNFINISHED}. */
  abstract float advance(Tweens player, float seconds);

  abstract void rewind();

  final Tween claim() {
    if (claimed) {
      throw new IllegalArgumentException(
          "This tween is in use already, and keeps its own progress. Make a new one for each use.");
    }
    claimed = true;
    return this;
  }

  private static List<Tween> claim(Tween[] tweens) {
    return List.of(tweens).stream().map(tween -> tween.claim()).toList();
  }
}
