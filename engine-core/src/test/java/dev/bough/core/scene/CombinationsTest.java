package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Artemis alone fails with an index exception past 32,768 combinations of components. */
public class CombinationsTest {
  public static final class F0 extends Component {}

  public static final class F1 extends Component {}

  public static final class F2 extends Component {}

  public static final class F3 extends Component {}

  public static final class F4 extends Component {}

  public static final class F5 extends Component {}

  public static final class F6 extends Component {}

  public static final class F7 extends Component {}

  public static final class F8 extends Component {}

  public static final class F9 extends Component {}

  public static final class F10 extends Component {}

  public static final class F11 extends Component {}

  public static final class F12 extends Component {}

  public static final class F13 extends Component {}

  public static final class F14 extends Component {}

  public static final class F15 extends Component {}

  private static final List<Supplier<Component>> FLAGS =
      List.of(
          F0::new, F1::new, F2::new, F3::new, F4::new, F5::new, F6::new, F7::new, F8::new, F9::new,
          F10::new, F11::new, F12::new, F13::new, F14::new, F15::new);

  private final Scene scene = Scene.builder().build();
  private final Node node = scene.spawn("switchboard");

  /**
   * Goes through all 65,536 combinations in Gray code order, which ends with the last flag alone.
   */
  private void toggleThroughEveryCombination() {
    for (int step = 1; step < 1 << 16; step++) {
      Component flag = FLAGS.get(Integer.numberOfTrailingZeros(step)).get();
      if (!node.remove(flag.getClass())) {
        node.add(flag);
      }
      scene.sync();
    }
  }

  @Test
  void aSceneHasNoLimitOnCombinations() {
    toggleThroughEveryCombination();

    assertThat(node.components()).singleElement().isInstanceOf(F15.class);
  }

  @Test
  void typesThatArtemisSystemsUseFailClearlyNearItsLimit() {
    FLAGS.forEach(flag -> scene.world().getMapper(flag.get().getClass()));

    assertThatThrownBy(this::toggleThroughEveryCombination)
        .hasMessageContainingAll("/switchboard", "32,000 combinations");
  }
}
