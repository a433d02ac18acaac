package dev.bough.examples.replay;

import dev.bough.core.input.Input;
import dev.bough.core.scene.History;
import java.util.ArrayList;
import java.util.List;

/**
 * One player's copy of the {@link Arena}. It never waits for the other player: it guesses that they
 * carry on as they were, and plays the ticks again when that turns out wrong.
 */
final class Peer {
  final Arena arena = new Arena();
  int rollbacks;

  private final boolean isFirst;
  private final History history;
  private final List<Input> mine = new ArrayList<>();

  /** The other player's input for each tick so far: what has arrived, and then guesses. */
  private final List<Input> theirs = new ArrayList<>();

  private int arrived;

  Peer(boolean isFirst, int longestDelay) {
    this.isFirst = isFirst;
    history = new History(arena.scene, longestDelay + 1);
  }

  /** Runs the next tick, with this player's input. */
  void play(Input input) {
    mine.add(input);
    catchUp();
  }

  /** Takes the other player's next input, for a tick that has run already. */
  void receive(Input input) {
    int tick = arrived++;
    if (input.equals(theirs.get(tick))) {
      return;
    }
    if (!history.rewindTo(tick)) {
      throw new IllegalStateException("The input of tick " + tick + " came too late.");
    }
    theirs.subList(tick, theirs.size()).clear();
    theirs.add(input);
    catchUp();
    rollbacks++;
  }

  private void catchUp() {
    for (int tick = (int) arena.scene.ticks(); tick < mine.size(); tick++) {
      if (tick == theirs.size()) {
        theirs.add(tick == 0 ? new Input() : theirs.get(tick - 1).copy().carryOn());
      }
      history.record();
      arena.tick((isFirst ? mine : theirs).get(tick), (isFirst ? theirs : mine).get(tick));
    }
  }
}
