package dev.bough.core.input;

import static dev.bough.core.input.Controls.JUMP;
import static dev.bough.core.input.Controls.WALK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RecordingTest {
  private final Controls controls = new Controls();
  private final InputQueue queue = controls.queue;

  @Test
  void randomPlayComesBackFromBytesTheSameUnderOtherBindings() throws IOException {
    Random random = new Random(1);
    List<Input> played = new ArrayList<>();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    Input before = new Input();
    for (int tick = 0; tick < 2000; tick++) {
      fidget(random);
      controls.tick().writeChanges(before, new DataOutputStream(file));
      before.set(controls.input);
      played.add(controls.input.copy());
    }
    assertThat(played).anyMatch(input -> input.justPressed(JUMP));

    Controls viewer = new Controls();
    viewer.bindings.bind(JUMP, Key.F1);
    viewer.bindings.setDeadZones(0.9f, 0.9f);
    viewer.queue.press(Key.F1);
    DataInputStream in = reading(file.toByteArray());
    Input recorded = new Input();
    for (Input expected : played) {
      recorded.readChanges(in);
      viewer.queue.replaceNext(recorded);
      assertThat(viewer.tick()).isEqualTo(expected).hasSameHashCodeAs(expected);
      assertThat(viewer.input.axis(WALK)).isEqualTo(expected.axis(WALK));
      assertThat(viewer.queue.live().isDown(JUMP)).isTrue();
    }
    assertThat(viewer.tick()).hasToString("Input[F1][jump]");
  }

  @Test
  void theWrittenFormatStaysAsItIs() throws IOException {
    InputQueue bare = new InputQueue();
    bare.press(Key.B);
    bare.type("a");
    Input input = new Input();
    bare.latch(input);

    // Bit 1 of word 0 is down, and of word 17 changed; then one stroke; then the end.
    assertThat(hex(new Input(), input)).isEqualTo("0000000002" + "1100000002" + "fe000100000061ff");
    assertThat(hex(input, input)).isEqualTo("ff");
  }

  @Test
  void damagedBytesAreAnIoException() {
    for (String bytes : List.of("", "00ff", "f0", "227fc00000ff", "fdffff", "fe0001ffff0000ff")) {
      assertThatThrownBy(() -> new Input().readChanges(reading(HexFormat.of().parseHex(bytes))))
          .isInstanceOf(IOException.class);
    }
  }

  @Test
  void aPredictionIsRightWhileThePlayerChangesNothing() {
    queue.press(Key.D);
    queue.scroll(0, 1);
    queue.moveMouse(3, 4);
    queue.type("d");
    Input predicted = controls.tick().copy().carryOn();
    assertThat(predicted).isNotEqualTo(controls.input).isEqualTo(controls.tick());
  }

  @Test
  void aSteadyTickAllocatesNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Input kept = new Input();
    long least = Long.MAX_VALUE;
    float walked = 0;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int tick = 0; tick < 100; tick++) {
        queue.tap(Key.SPACE);
        queue.gamepad(0).move(PadAxis.LEFT_X, 1);
        walked += kept.set(controls.tick()).axis(WALK);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
    assertThat(walked).isEqualTo(500);
  }

  private void fidget(Random random) {
    switch (random.nextInt(9)) {
      case 0 -> queue.set(Slots.BUTTONS.get(random.nextInt(Slots.BUTTONS.size())), true);
      case 1 -> queue.tap(Key.SPACE);
      case 2 -> queue.gamepad(random.nextInt(8)).move(PadAxis.LEFT_X, random.nextFloat(-1, 1));
      case 3 -> queue.gamepad(random.nextInt(8)).disconnect();
      case 4 -> queue.moveMouse(random.nextFloat(800), random.nextFloat(600));
      case 5 -> queue.type("ß😀");
      case 6 -> queue.type(Edit.SELECT_ALL);
      case 7 -> queue.resize(random.nextInt(4000), 600);
      default -> queue.releaseAll();
    }
  }

  private static String hex(Input from, Input to) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    to.writeChanges(from, new DataOutputStream(bytes));
    return HexFormat.of().formatHex(bytes.toByteArray());
  }

  private static DataInputStream reading(byte[] bytes) {
    return new DataInputStream(new ByteArrayInputStream(bytes));
  }
}
