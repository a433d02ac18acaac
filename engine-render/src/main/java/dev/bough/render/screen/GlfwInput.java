package dev.bough.render.screen;

import static org.lwjgl.glfw.GLFW.*;

import dev.bough.core.input.Button;
import dev.bough.core.input.Edit;
import dev.bough.core.input.InputQueue;
import dev.bough.core.input.Key;
import dev.bough.core.input.MouseButton;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.Platform;

/** Passes a window's keyboard, mouse and gamepads on to the game's input queue. */
final class GlfwInput {
  private static final MouseButton[] BUTTONS_BY_CODE = {
    MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE, MouseButton.BACK, MouseButton.FORWARD
  };

  private final @Nullable Key[] keysByCode = new Key[GLFW_KEY_LAST + 1];
  private final EditingKeys editing = new EditingKeys(Platform.get() == Platform.MACOSX);
  private GlfwGamepads gamepads = new GlfwGamepads();
  private InputQueue queue = new InputQueue();
  private double cursorX;
  private double cursorY;
  private int pointsWide;
  private int pointsHigh;
  private int pixelsWide;
  private int pixelsHigh;
  private boolean cursorMoved;

  GlfwInput(long window) {
    for (Key key : Key.values()) {
      keysByCode[codeOf(key)] = key;
    }
    int[] wide = {0};
    int[] high = {0};
    glfwGetWindowSize(window, wide, high);
    resized(wide[0], high[0]);
    glfwSetWindowSizeCallback(window, (handle, width, height) -> resized(width, height));
    glfwSetKeyCallback(
        window, (handle, key, scancode, action, mods) -> key(window, key, action, mods));
    glfwSetCharCallback(window, (handle, codePoint) -> type(codePoint));
    glfwSetMouseButtonCallback(window, (handle, button, action, mods) -> click(button, action));
    glfwSetScrollCallback(window, (handle, dx, dy) -> queue.scroll((float) dx, (float) dy));
    glfwSetCursorPosCallback(window, (handle, x, y) -> moved(x, y));
    // A click can come with no movement before it, when the window opens under the cursor.
    glfwSetCursorEnterCallback(window, (handle, entered) -> readCursor(window));
    // No focus callback: GLFW itself sends a release for all that is held when focus is lost.
  }

  /** Sets where events go. Polling for another window of the process delivers ours too. */
  void sendTo(InputQueue newQueue) {
    if (queue != newQueue) {
      queue = newQueue;
      gamepads = new GlfwGamepads();
      nameKeys();
    }
  }

  void sendGamepads() {
    gamepads.poll(queue);
  }

  /** Reports the cursor if it moved, turning GLFW's points into pixels of the frame. */
  void sendCursor(int frameWidth, int frameHeight) {
    pixelsWide = frameWidth;
    pixelsHigh = frameHeight;
    if (cursorMoved) {
      cursorMoved = false;
      queue.moveMouse(
          (float) (cursorX * pixelsWide / pointsWide), (float) (cursorY * pixelsHigh / pointsHigh));
    }
  }

  void moved(double x, double y) {
    cursorX = x;
    cursorY = y;
    cursorMoved = true;
  }

  void resized(int width, int height) {
    if (width > 0 && height > 0) {
      pointsWide = width;
      pointsHigh = height;
    }
  }

  private void click(int button, int action) {
    sendCursor(pixelsWide, pixelsHigh);
    set(BUTTONS_BY_CODE, button, action);
  }

  private void key(long window, int code, int action, int mods) {
    set(keysByCode, code, action);
    if (action == GLFW_RELEASE) {
      return;
    }
    String character = mods == 0 ? "" : characterOf(code);
    Edit edit = editing.editOf(code, character, mods);
    if (edit != null) {
      queue.type(edit);
    } else if (editing.isPaste(code, character, mods)) {
      queue.type(Objects.requireNonNullElse(glfwGetClipboardString(window), ""));
    }
  }

  private void type(int codePoint) {
    if (Character.isValidCodePoint(codePoint)) {
      queue.type(Character.toString(codePoint));
    }
  }

  // On a French keyboard Key.W must be shown as Z. Digits keep their names, whatever they type.
  private void nameKeys() {
    for (int code = 0; code < keysByCode.length; code++) {
      Key key = keysByCode[code];
      String character = code >= GLFW_KEY_0 && code <= GLFW_KEY_9 ? "" : characterOf(code);
      if (key != null && !character.isBlank()) {
        int capital = Character.toUpperCase(character.codePointAt(0));
        queue.bindings().rename(key, Character.toString(capital));
      }
    }
  }

  private String characterOf(int code) {
    boolean isPrintable =
        code > GLFW_KEY_SPACE && code <= GLFW_KEY_WORLD_2 && keysByCode[code] != null;
    // A key that this keyboard lacks has no scancode, and asking for its name is an error.
    return isPrintable && glfwGetKeyScancode(code) >= 0
        ? Objects.requireNonNullElse(glfwGetKeyName(code, 0), "")
        : "";
  }

  private void readCursor(long window) {
    double[] x = {0};
    double[] y = {0};
    glfwGetCursorPos(window, x, y);
    moved(x[0], y[0]);
  }

  private void set(@Nullable Button[] byCode, int code, int action) {
    Button button = code >= 0 && code < byCode.length ? byCode[code] : null;
    if (button != null && action != GLFW_REPEAT) {
      queue.set(button, action == GLFW_PRESS);
    }
  }

  // Key is named after GLFW's constants, which spares a table of over a hundred lines.
  private static int codeOf(Key key) {
    try {
      return GLFW.class.getField("GLFW_KEY_" + key.name().replace("DIGIT_", "")).getInt(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("GLFW has no key named as " + key + " is", e);
    }
  }
}
