package dev.bough.examples.replay;

import dev.bough.core.input.Input;
import dev.bough.core.input.InputQueue;
import dev.bough.core.input.Key;
import dev.bough.core.math.SeededRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * Rollback netcode in one process. Two {@link Peer}s hear of each other's input six ticks late, and
 * still end in the very state of a game with no delay.
 */
public final class Rollback {
  static final int DELAY = 6;
  static final int TICKS = 600;

  private Rollback() {}

  public static void main(String[] args) {
    List<Input> firstInput = botInput(1);
    List<Input> secondInput = botInput(2);
    Peer first = new Peer(true, DELAY);
    Peer second = new Peer(false, DELAY);
    Arena noDelay = new Arena();

    for (int tick = 0; tick < TICKS + DELAY; tick++) {
      if (tick < TICKS) {
        first.play(firstInput.get(tick));
        second.play(secondInput.get(tick));
        noDelay.tick(firstInput.get(tick), secondInput.get(tick));
      }
      if (tick >= DELAY) {
        first.receive(secondInput.get(tick - DELAY));
        second.receive(firstInput.get(tick - DELAY));
      }
    }

    System.out.println(hashOf(first.arena) + " first peer, " + first.rollbacks + " rollbacks");
    System.out.println(hashOf(second.arena) + " second peer, " + second.rollbacks + " rollbacks");
    System.out.println(hashOf(noDelay) + " with no delay");
  }

  /** Returns each tick's input of a player who presses keys at random. */
  static List<Input> botInput(long seed) {
    SeededRandom random = new SeededRandom(seed);
    InputQueue keys = new InputQueue();
    List<Input> inputs = new ArrayList<>();
    for (int tick = 0; tick < TICKS; tick++) {
      if (random.chance(0.3f)) {
        keys.set(random.pick(List.of(Key.LEFT, Key.RIGHT, Key.SPACE)), random.nextBoolean());
      }
      Input input = new Input();
      keys.latch(input);
      inputs.add(input);
    }
    return inputs;
  }

  private static String hashOf(Arena arena) {
    return HexFormat.of().toHexDigits(arena.scene.hash());
  }
}
