package dev.bough.core.input;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * All that the player did, for one tick. It changes only between ticks, so every system sees the
 * same, and every press is seen on exactly one tick however frames and ticks fall.
 *
 * <p>It is plain data, with actions already resolved and dead zones already taken out. A {@link
 * #copy}, or one {@linkplain #readChanges read} from a file, answers the same under any bindings.
 */
public final class Input {
  /** The version of what {@link #writeChanges} writes, to be stored in a file's header. */
  public static final int FORMAT = 1;

  final int[] words = new int[Slots.WORDS];
  List<String> actionNames = List.of();

  /** The bindings of the queue that latched this, used only to report a forgotten action. */
  @Nullable Bindings declared;

  private final Typing typing = new Typing();
  private final Gamepad[] gamepads = new Gamepad[Slots.PADS];

  /** Makes an input with nothing pressed. {@link InputQueue#latch} fills it. */
  public Input() {
    Arrays.setAll(gamepads, number -> new Gamepad(this, number));
  }

  /** Returns whether a button is held, on any gamepad. The shortest tap is held for one tick. */
  public boolean isDown(Button button) {
    return isOn(Slots.of(button));
  }

  /** Returns whether any of an action's buttons is held. */
  public boolean isDown(Action action) {
    int index = indexOf(action);
    return index >= 0 && isOn(Slots.FIRST_ACTION + index);
  }

  /** Returns whether a button went down on this tick. */
  public boolean justPressed(Button button) {
    return turned(Slots.of(button), true);
  }

  /** Returns whether an action went down on this tick. */
  public boolean justPressed(Action action) {
    int index = indexOf(action);
    return index >= 0 && turned(Slots.FIRST_ACTION + index, true);
  }

  /** Returns whether a button came up on this tick. */
  public boolean justReleased(Button button) {
    return turned(Slots.of(button), false);
  }

  /** Returns whether the last of an action's buttons came up on this tick. */
  public boolean justReleased(Action action) {
    int index = indexOf(action);
    return index >= 0 && turned(Slots.FIRST_ACTION + index, false);
  }

  /** Returns how far an action's furthest button is pushed, from 0 to 1. A key gives 0 or 1. */
  public float strength(Action action) {
    int index = indexOf(action);
    return index < 0 ? 0 : number(Slots.STRENGTHS + index);
  }

  /** Returns an axis, from -1 to 1. Opposite buttons cancel. */
  public float axis(Axis axis) {
    return strength(axis.positive()) - strength(axis.negative());
  }

  /** Writes two axes as a vector no longer than 1, so that diagonals are no faster. */
  public Vector2f direction(Axis across, Axis up, Vector2f out) {
    float x = axis(across);
    float y = axis(up);
    float length = Math.max(1, (float) Math.sqrt(x * x + y * y));
    return out.set(x / length, y / length);
  }

  /** Returns a button that went down on this tick, or null: the one to bind an action to. */
  public @Nullable Button pressedButton() {
    for (int word = 0; word < Slots.FIRST_PAD / 32; word++) {
      int pressed = words[word] & words[Slots.FLIPS + word];
      int index = 32 * word + Integer.numberOfTrailingZeros(pressed);
      if (pressed != 0 && index < Slots.BUTTONS.size()) {
        return Slots.BUTTONS.get(index);
      }
    }
    return null;
  }

  /** Returns the device on which a button was last pressed, as for choosing prompts. */
  public Device device() {
    return words[Slots.USES_GAMEPAD] == 0 ? Device.KEYBOARD_AND_MOUSE : Device.GAMEPAD;
  }

  /** Returns a gamepad, numbered from 0 to 7, whether or not it is plugged in. */
  public Gamepad gamepad(int number) {
    return gamepads[Slots.checkPad(number)];
  }

  /** Returns what was typed since the tick before. */
  public Typing typing() {
    return typing;
  }

  /** Returns the cursor's distance from the left of the view, in framebuffer pixels. */
  public float mouseX() {
    return number(Slots.MOUSE_X);
  }

  /** Returns the cursor's distance from the top of the view, in framebuffer pixels. */
  public float mouseY() {
    return number(Slots.MOUSE_Y);
  }

  /** Returns whether the cursor is elsewhere than on the tick before. */
  public boolean mouseMoved() {
    return words[Slots.MOUSE_MOVED] != 0;
  }

  /** Returns the sideways scrolling since the tick before, in wheel steps. */
  public float scrollX() {
    return number(Slots.SCROLL_X);
  }

  /** Returns the scrolling since the tick before, in wheel steps, positive away from the player. */
  public float scrollY() {
    return number(Slots.SCROLL_Y);
  }

  /** Returns the width of the view that the cursor moves in, in framebuffer pixels. */
  public int viewWidth() {
    return words[Slots.VIEW_WIDTH];
  }

  /** Returns the height of the view that the cursor moves in, in framebuffer pixels. */
  public int viewHeight() {
    return words[Slots.VIEW_HEIGHT];
  }

  /** Returns a new input equal to this one, of about a kilobyte. */
  public Input copy() {
    return new Input().set(this);
  }

  /** Makes this equal to another input, allocating only if that has more typing than ever. */
  public Input set(Input other) {
    System.arraycopy(other.words, 0, words, 0, words.length);
    actionNames = other.actionNames;
    typing.set(other.typing);
    declared = null;
    return this;
  }

  /**
   * Makes this the input of the next tick if the player changes nothing: what is held stays held,
   * and nothing is just pressed, scrolled or typed. Netcode predicts with this.
   */
  public Input carryOn() {
    Arrays.fill(words, Slots.FLIPS, Slots.FLIPS + Slots.SWITCH_WORDS, 0);
    words[Slots.MOUSE_MOVED] = 0;
    words[Slots.SCROLL_X] = 0;
    words[Slots.SCROLL_Y] = 0;
    typing.clear();
    return this;
  }

  /**
   * Writes how this differs from another input, such as that of the tick before or a new one: one
   * byte, and five more for each number that differs.
   */
  public void writeChanges(Input from, DataOutput out) throws IOException {
    InputChanges.write(from, this, out);
  }

  /**
   * Applies what {@link #writeChanges} wrote, to an input equal to the one that it compared with.
   *
   * @throws IOException if the data is cut short or damaged; this input is then partly changed
   */
  public void readChanges(DataInput in) throws IOException {
    declared = null;
    InputChanges.read(this, in);
  }

  /** Returns whether another input holds the same, with its actions added in the same order. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Input input
        && Arrays.equals(words, input.words)
        && actionNames.equals(input.actionNames)
        && typing.matches(input.typing);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(words);
  }

  /** Lists the buttons and actions that are down. */
  @Override
  public String toString() {
    List<String> actions = actionNames.stream().filter(name -> isDown(Action.of(name))).toList();
    return "Input" + Slots.BUTTONS.stream().filter(this::isDown).toList() + actions;
  }

  boolean isOn(int index) {
    return (words[index >> 5] >> index & 1) != 0;
  }

  boolean turned(int index, boolean on) {
    return (words[Slots.FLIPS + (index >> 5)] >> index & 1) != 0 && isOn(index) == on;
  }

  void turn(int index, boolean on) {
    if (isOn(index) != on) {
      words[index >> 5] ^= 1 << index;
      words[Slots.FLIPS + (index >> 5)] |= 1 << index;
    }
  }

  float number(int word) {
    return Float.intBitsToFloat(words[word]);
  }

  void setNumber(int word, float value) {
    // Adding zero turns -0 into 0, which would otherwise compare as different.
    words[word] = Float.floatToIntBits(value + 0f);
  }

  private int indexOf(Action action) {
    int index = actionNames.indexOf(action.name());
    if (index < 0 && declared != null) {
      declared.indexOf(action.name());
    }
    return index;
  }
}
