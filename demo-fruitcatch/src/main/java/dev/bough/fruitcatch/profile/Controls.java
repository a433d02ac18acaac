package dev.bough.fruitcatch.profile;

import dev.bough.core.input.Action;
import dev.bough.core.input.Axis;
import dev.bough.core.input.Bindings;
import dev.bough.core.input.Key;
import dev.bough.core.input.PadButton;

/** The game's named actions, with their default keys and gamepad buttons. */
public final class Controls {
  public static final Axis MOVE =
      Axis.of("move")
          .minus(Key.LEFT, Key.A, PadButton.LEFT_STICK_LEFT, PadButton.DPAD_LEFT)
          .plus(Key.RIGHT, Key.D, PadButton.LEFT_STICK_RIGHT, PadButton.DPAD_RIGHT);
  public static final Action PAUSE = Action.of("pause", Key.P, PadButton.START);
  public static final Action REWIND = Action.of("rewind", Key.R, PadButton.X);

  public static final Action PLAY = Action.of("play", Key.F1).inGroup("shortcuts");
  public static final Action HIGH_SCORES = Action.of("high-scores", Key.F2).inGroup("shortcuts");

  private Controls() {}

  static Bindings addTo(Bindings bindings) {
    return bindings.add(MOVE).add(PAUSE, REWIND, PLAY, HIGH_SCORES);
  }
}
