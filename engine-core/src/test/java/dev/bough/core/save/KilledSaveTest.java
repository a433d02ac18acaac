package dev.bough.core.save;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import dev.bough.core.scene.Scene;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KilledSaveTest {
  private static final int NODES = 200;

  static final class Ledger extends Component {
    int[] entries = new int[2_000];
  }

  /** Saves over one file until it is killed. All ledgers of one save have the same number. */
  public static void main(String[] args) {
    Scene scene = Scene.builder().build();
    IntStream.range(0, NODES).forEach(unused -> scene.spawn().add(new Ledger()));
    Saves saves = new Saves().register("ledger", Ledger.class);
    while (scene.ticks() < 10_000) {
      scene.tick();
      scene.query(Ledger.class).forEach(ledger -> Arrays.fill(ledger.entries, (int) scene.ticks()));
      saves.save(scene, Path.of(args[0]));
      System.out.println("saved");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 5, 8})
  void aProcessKilledAtAnyMomentLeavesAWholeSave(int milliseconds, @TempDir Path folder)
      throws Exception {
    Path file = folder.resolve("slot.save");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process saver =
        new ProcessBuilder(
                java,
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName(),
                file.toString())
            .start();
    try {
      assertThat(saver.inputReader().lines().limit(5)).hasSize(5);
      Thread.sleep(milliseconds);
    } finally {
      saver.destroyForcibly().waitFor();
    }

    Scene scene = Scene.builder().build();
    new Saves().register("ledger", Ledger.class).load(scene, file);

    assertThat(scene.ticks()).isGreaterThanOrEqualTo(5);
    assertThat(scene.roots())
        .hasSize(NODES)
        .allMatch(node -> node.get(Ledger.class).entries[1_999] == scene.ticks());
  }
}
