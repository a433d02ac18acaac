package dev.bough.core.input;

import java.util.List;
import java.util.Objects;

/**
 * Something that a player can do, whichever button does it. Keep it in a constant, {@linkplain
 * Bindings#add add} it to the game's bindings, and read it from the {@link Input}.
 *
 * @param name what stored bindings, replays and bots know it by
 * @param defaults its buttons until the player picks others
 * @param group actions of different groups, such as walking and driving, may share a button
 * @param gamepad the number of the one gamepad that it listens to, or {@link #ANY_GAMEPAD}
 */
public record Action(String name, List<Button> defaults, String group, int gamepad) {
  /** The gamepad of an action that listens to all. */
  public static final int ANY_GAMEPAD = -1;

  private static final int LONGEST_NAME = 200;

  /** Checks that the name has 1 to 200 characters and that the gamepad can exist. */
  public Action {
    if (name.isBlank() || name.length() > LONGEST_NAME) {
      throw new IllegalArgumentException(
          "An action needs a name of 1 to " + LONGEST_NAME + " characters, such as \"jump\".");
    }
    defaults = defaults.stream().map(Objects::requireNonNull).distinct().toList();
    Objects.requireNonNull(group, "group");
    if (gamepad != ANY_GAMEPAD) {
      Slots.checkPad(gamepad);
    }
  }

  /** Makes an action that is down while any of some buttons is. */
  public static Action of(String name, Button... defaults) {
    return new Action(name, List.of(defaults), "", ANY_GAMEPAD);
  }

  /** Returns this action in a group. Only actions of one group conflict over a button. */
  public Action inGroup(String newGroup) {
    return new Action(name, defaults, newGroup, gamepad);
  }

  /** Returns this action listening to one gamepad only, as for one of several players. */
  public Action onGamepad(int number) {
    return new Action(name, defaults, group, number);
  }

  @Override
  public String toString() {
    return name;
  }

  Action with(Button... buttons) {
    return new Action(name, List.of(buttons), group, gamepad);
  }

  boolean competesWith(Action other, Button button) {
    boolean padsDiffer =
        gamepad != other.gamepad && gamepad != ANY_GAMEPAD && other.gamepad != ANY_GAMEPAD;
    return !name.equals(other.name)
        && group.equals(other.group)
        && !(padsDiffer && button instanceof PadButton);
  }
}
