package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import dev.bough.core.internal.ClassCopies;
import dev.bough.core.math.SeededRandom;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManyComponentsTest {
  private static final ClassCopies<Component> TAGS =
      new ClassCopies<>(MethodHandles.lookup(), Component.class, Tag.class);

  @ParameterizedTest
  @ValueSource(ints = {0, 246})
  void queriesAreRightWithManyComponentsOnANodeAndManyClassesInAScene(int otherClasses) {
    Scene scene = Scene.builder().build();
    for (int i = 0; i < otherClasses; i++) {
      scene.spawn().add(TAGS.copy(i));
    }
    List<Component> tags = Stream.generate(() -> TAGS.copy(0)).limit(16).toList();
    tags.forEach(tag -> scene.spawn().add(tag).despawn());
    List<Node> nodes = Stream.generate(scene::spawn).limit(12).toList();
    SeededRandom random = new SeededRandom(3);

    for (int round = 0; round < 300; round++) {
      for (int i = 0; i < 10; i++) {
        Node node = random.pick(nodes);
        Component tag = random.pick(tags);
        if (random.chance(round % 100 < 50 ? 0.7f : 0.1f)) {
          node.add(tag);
        } else {
          node.remove(tag.getClass());
        }
        assertThat(node.components()).doesNotHaveDuplicates();
      }
      for (int i = 0; i + 1 < tags.size(); i += 3) {
        Component wanted = tags.get(i);
        Class<?> unwanted = tags.get(i + 1).getClass();
        List<Node> found = new ArrayList<>();
        scene
            .query(wanted.getClass())
            .without(unwanted)
            .forEach((node, tag) -> found.add(tag == wanted ? node : null));

        assertThat(found)
            .isEqualTo(
                nodes.stream()
                    .filter(node -> node.components().contains(wanted) && !node.has(unwanted))
                    .toList());
      }
    }
  }
}
