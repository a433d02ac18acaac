package dev.bough.core.input;

/** A queue with a few actions, and the input that it fills. */
final class Controls {
  static final Action JUMP = Action.of("jump", Key.SPACE, Key.W, PadButton.A);
  static final Action FIRE = Action.of("fire", MouseButton.LEFT, PadButton.RIGHT_TRIGGER);
  static final Axis WALK =
      Axis.of("walk")
          .minus(Key.A, PadButton.LEFT_STICK_LEFT)
          .plus(Key.D, PadButton.LEFT_STICK_RIGHT);

  final InputQueue queue = new InputQueue();
  final Bindings bindings = queue.bindings().add(JUMP, FIRE).add(WALK);
  final Input input = new Input();

  Input tick() {
    queue.latch(input);
    return input;
  }
}
