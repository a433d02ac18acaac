package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import dev.bough.core.scene.Orchard.Rotten;
import dev.bough.core.scene.Orchard.Weight;
import dev.bough.core.state.ViewOnly;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class SceneHashTest {
  static final class Hunter extends Component {
    Node prey;
    Map<String, Integer> bag = new HashMap<>();
    transient Object cache = new Object();
  }

  static final class Paint extends Component implements ViewOnly {}

  private static long hashAfter(Consumer<Scene> edit) {
    Scene scene = Scene.builder().seed(5).build();
    Hunter hunter = new Hunter();
    hunter.prey = scene.spawn("a").at(1, 2).add(new Weight(1));
    scene.spawn("b");
    scene.spawn("hunter").add(hunter);
    edit.accept(scene);
    return scene.hash();
  }

  @Test
  void equalScenesHashAlikeWhateverTheirViewsAre() {
    assertThat(hashAfter(scene -> scene.find("a").add(new Paint()).setVisible(false)))
        .isEqualTo(hashAfter(scene -> {}));
  }

  @Test
  void everyPartOfTheSimulationChangesTheHash() {
    List<Consumer<Scene>> edits =
        List.of(
            scene -> {},
            Scene::tick,
            scene -> scene.random().nextLong(),
            scene -> scene.find("a").at(1, Math.nextUp(2f)),
            scene -> scene.find("a").get(Weight.class).kilograms++,
            scene -> scene.find("a").add(new Rotten()),
            scene -> scene.find("a").setName("c"),
            scene -> scene.find("b").setParent(scene.find("a")),
            scene -> scene.find("b").despawn(),
            scene -> scene.find("hunter").get(Hunter.class).prey = scene.find("b"),
            scene -> scene.find("hunter").get(Hunter.class).bag.put("hare", 1));

    assertThat(edits.stream().map(SceneHashTest::hashAfter)).doesNotHaveDuplicates();
  }
}
