package dev.bough.core.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bough.core.input.Key;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.HeadlessHost;
import dev.bough.core.math.SeededRandom;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayFileTest {
  /** The preamble, and a block with the seed, the tick rate and Rover's one note. */
  private static final int HEADER = 16 + 8 + 8 + 2 + 1 + (2 + 5) + (2 + 10);

  @TempDir Path folder;
  private byte[] whole;
  private List<Long> hashes;

  @BeforeEach
  void recordOne() throws IOException {
    Path file = folder.resolve("whole.replay");
    hashes = Rover.record(file, 7, 120);
    whole = Files.readAllBytes(file);
  }

  /** Rover's main wrote this. If it fails, so will the replays that players have sent in. */
  @Test
  void aReplayOfFormat1StillPlays() {
    Replay replay = Replay.read("dev/bough/core/replay/format-1.replay");
    assertThat(replay.seed()).isEqualTo(7);
    assertThat(replay.isComplete()).isTrue();
    assertThat(play(replay)).hasSize((int) replay.ticks()).startsWith(hashes.toArray(Long[]::new));
  }

  @Test
  void aFileBuiltFromTheManualsTablesIsRead() {
    ByteBuffer file = ByteBuffer.allocate(16 + 19 + 10 + 10);
    file.put("BOUGHREP".getBytes(StandardCharsets.US_ASCII)).putInt(1).putInt(1);
    file.putInt(11 << 8 | (11 ^ 0xA5)).putLong(-5).putShort((short) 50).put((byte) 0).putInt(0);
    file.putInt(2 << 8 | (2 ^ 0xA5)).put((byte) 255).put((byte) 0).putInt(0);
    file.putInt(2 << 8 | (2 ^ 0xA5)).put((byte) 45).put((byte) 4).putInt(0);
    Replay replay = read(withChecksumsMended(file.array()));
    assertThat(replay.seed()).isEqualTo(-5);
    assertThat(replay.ticks()).isEqualTo(300);
    assertThat(replay.isComplete()).isTrue();
  }

  @Test
  void cutOffAtAnyLengthItPlaysTheStartOfTheSameGame() {
    long ticks = 0;
    for (int length = 0; length < whole.length; length++) {
      byte[] cut = Arrays.copyOf(whole, length);
      if (length < HEADER) {
        assertThatThrownBy(() -> read(cut)).hasMessageContaining("cut short at " + length);
        continue;
      }
      Replay replay = read(cut);
      assertThat(replay.isComplete()).isFalse();
      assertThat(replay.ticks()).isGreaterThanOrEqualTo(ticks);
      ticks = replay.ticks();
      assertThat(play(replay)).isEqualTo(hashes.subList(0, (int) ticks));
      // A power cut can leave the rest of the file as zeros.
      assertThat(read(Arrays.copyOf(cut, length + 4096)).ticks()).isGreaterThanOrEqualTo(ticks);
    }
    assertThat(ticks).isEqualTo(hashes.size());
  }

  @Test
  void aKilledProcessLeavesEveryTickUpToThePressThatHungIt() throws Exception {
    Path file = folder.resolve("killed.replay");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Rover.class.getName(),
                file.toString())
            .redirectError(folder.resolve("errors").toFile())
            .start();
    try {
      assertThat(process.inputReader().readLine()).isEqualTo("hanging");
    } finally {
      process.destroyForcibly().waitFor();
    }

    Replay replay = Replay.read(file);
    Game game = new Game(new HeadlessHost());
    replay.playOn(game);
    game.run(new Rover(replay.seed()));
    assertThat(replay.isComplete()).isFalse();
    assertThat(game.ticks()).isEqualTo(100);
    assertThat(game.input().justPressed(Key.H)).isTrue();
  }

  @Test
  void anyFlippedBitIsRefused() {
    for (int bit = 0; bit < 8 * whole.length; bit++) {
      byte[] damaged = whole.clone();
      damaged[bit / 8] ^= (byte) (1 << bit % 8);
      assertThatThrownBy(() -> read(damaged), "bit %s", bit)
          .isInstanceOf(ReplayException.class)
          .hasMessageStartingWith("Cannot read the replay bug.replay: ");
    }
  }

  @Test
  void aMissingBlockIsNoticed() {
    int size = (ByteBuffer.wrap(whole).getInt(HEADER) >>> 8) + 8;
    ByteBuffer shorter = ByteBuffer.allocate(whole.length - size);
    shorter.put(whole, 0, HEADER).put(whole, HEADER + size, whole.length - HEADER - size);
    assertThatThrownBy(() -> read(shorter.array()))
        .hasMessageContaining("damaged at byte " + HEADER);
  }

  @Test
  void nonsenseWithRightChecksumsIsRefusedOrDivergesOrPlays() {
    SeededRandom random = new SeededRandom(1);
    int refused = 0;
    int diverged = 0;
    for (int round = 0; round < 1500; round++) {
      byte[] bytes = whole.clone();
      for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
        bytes[random.nextInt(16, bytes.length)] =
            (byte) random.nextInt(random.nextBoolean() ? 6 : 256);
      }
      try {
        play(read(withChecksumsMended(bytes)));
      } catch (DivergenceException e) {
        diverged++;
      } catch (ReplayException e) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(100);
    assertThat(diverged).isGreaterThan(100);
  }

  @Test
  void newerAndForeignFilesAreNamedAsSuch() {
    byte[] newer = ByteBuffer.wrap(whole.clone()).putInt(8, 2).array();
    byte[] newerInput = ByteBuffer.wrap(whole.clone()).putInt(12, 9).array();
    assertThatThrownBy(() -> read(newer)).hasMessageContainingAll("format 2", "newer version");
    assertThatThrownBy(() -> read(newerInput)).hasMessageContaining("input format 9");
    assertThatThrownBy(() -> read("BOUGHSAV....".getBytes(StandardCharsets.US_ASCII)))
        .hasMessageContaining("not a replay");
    assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length + 1)))
        .hasMessageContaining("more follows its end");
  }

  @Test
  void filesThatCannotBeReadOrWrittenAreNamed() throws IOException {
    Path huge = folder.resolve("huge.replay");
    try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
      sparse.setLength(Replay.MAX_BYTES + 1L);
    }
    assertThatThrownBy(() -> Replay.read(huge)).hasMessageContainingAll("huge.replay", "64 MiB");
    assertThatThrownBy(() -> Replay.read(folder.resolve("gone.replay")))
        .isInstanceOf(ReplayException.class)
        .hasMessageContainingAll("gone.replay", "not found");
    assertThatThrownBy(() -> Recorder.start(new Game(new HeadlessHost()), folder, 1))
        .isInstanceOf(ReplayException.class)
        .hasMessageContaining("Cannot write the replay " + folder);
  }

  @Test
  void atItsLimitTheRecordingStopsAndTheGameGoesOn() throws IOException {
    Game game = new Game(new HeadlessHost());
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    Recorder recorder =
        new Recorder(game, "long.replay", new BlockWriter(file, 2000), new Header(7, 60, Map.of()));
    game.start(new Rover(7));
    for (int tick = 0; tick < 500; tick++) {
      game.inputQueue().moveMouse(tick, 0);
      game.tick();
    }
    assertThat(recorder.isRecording()).isFalse();
    assertThatThrownBy(recorder::close).hasMessageContainingAll("long.replay", "limit");
    assertThat(file.size()).isBetween(1950, 2000);
    // A tick takes 21 bytes: 11 for its block, 5 for the mouse's x and 5 for its having moved.
    assertThat(play(read(file.toByteArray())).size()).isBetween(1800 / 21, 2000 / 21);
  }

  private static Replay read(byte[] bytes) {
    return new Replay("bug.replay", bytes, true);
  }

  private static List<Long> play(Replay replay) {
    Game game = new Game(new HeadlessHost());
    List<Long> played = Rover.hashesOf(game);
    replay.playOn(game);
    game.run(new Rover(replay.seed()));
    return played;
  }

  private static byte[] withChecksumsMended(byte[] bytes) {
    ByteBuffer file = ByteBuffer.wrap(bytes);
    CRC32C checksum = new CRC32C();
    checksum.update(bytes, 0, 16);
    for (int at = 16; at + 8 <= bytes.length; ) {
      int length = file.getInt(at) >>> 8;
      if (at + length + 8 > bytes.length) {
        break;
      }
      checksum.update(bytes, at, 4 + length);
      file.putInt(at + 4 + length, (int) checksum.getValue());
      at += length + 8;
    }
    return bytes;
  }
}
