package dev.bough.render.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;

import dev.bough.core.input.Edit;
import dev.bough.core.input.Input;
import dev.bough.core.input.InputQueue;
import dev.bough.core.input.PadAxis;
import dev.bough.core.input.PadButton;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFWGamepadState;

class GlfwInputTest {
  private final InputQueue queue = new InputQueue();
  private final Input input = new Input();
  private final GlfwGamepads gamepads = new GlfwGamepads();
  private final GLFWGamepadState state = GLFWGamepadState.create();

  @Test
  void glfwsButtonsAndAxesArriveUnderTheirNamesWithUpPositive() {
    state.buttons(GLFW_GAMEPAD_BUTTON_Y, (byte) GLFW_PRESS);
    state.buttons(GLFW_GAMEPAD_BUTTON_RIGHT_THUMB, (byte) GLFW_PRESS);
    state.buttons(GLFW_GAMEPAD_BUTTON_DPAD_LEFT, (byte) GLFW_PRESS);
    state.axes(GLFW_GAMEPAD_AXIS_RIGHT_Y, -1);
    state.axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
    gamepads.report(5, state, queue);
    queue.latch(input);

    assertThat(input)
        .hasToString("Input[Y, RIGHT_STICK_CLICK, DPAD_LEFT, RIGHT_TRIGGER, RIGHT_STICK_UP][]");
    assertThat(input.gamepad(0).axis(PadAxis.LEFT_TRIGGER)).isZero();
  }

  @Test
  void aGamepadKeepsItsNumberAndANewOneFillsTheGap() {
    gamepads.report(4, state, queue);
    gamepads.report(9, state, queue);
    gamepads.report(4, null, queue);
    state.buttons(GLFW_GAMEPAD_BUTTON_A, (byte) GLFW_PRESS);
    gamepads.report(9, state, queue);
    queue.latch(input);
    assertThat(input.gamepad(1).isDown(PadButton.A)).isTrue();
    assertThat(input.gamepad(0).isDown(PadButton.A)).isFalse();

    gamepads.report(12, state, queue);
    queue.latch(input);
    assertThat(input.gamepad(0).isDown(PadButton.A)).isTrue();
  }

  @Test
  void shortcutsFollowTheSystemAndTheLayout() {
    EditingKeys mac = new EditingKeys(true);
    EditingKeys other = new EditingKeys(false);

    assertThat(mac.editOf(GLFW_KEY_LEFT, "", GLFW_MOD_ALT)).isEqualTo(Edit.WORD_LEFT);
    assertThat(mac.isPaste(GLFW_KEY_V, "v", GLFW_MOD_SUPER)).isTrue();
    assertThat(other.editOf(GLFW_KEY_Q, "a", GLFW_MOD_CONTROL)).isEqualTo(Edit.SELECT_ALL);
    assertThat(other.editOf(GLFW_KEY_A, "q", GLFW_MOD_CONTROL)).isNull();
    assertThat(other.isPaste(GLFW_KEY_V, "м", GLFW_MOD_CONTROL)).isTrue();
    assertThat(other.isPaste(GLFW_KEY_V, "v", GLFW_MOD_CONTROL | GLFW_MOD_ALT)).isFalse();
  }
}
