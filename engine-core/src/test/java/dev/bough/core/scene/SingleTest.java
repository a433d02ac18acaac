package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import org.junit.jupiter.api.Test;

class SingleTest {
  static class Hero extends Component {}

  static final class Knight extends Hero {}

  private final Scene scene = Scene.builder().build();

  @Test
  void theOnlyComponentOfATypeIsFoundAlsoAfterItIsReplaced() {
    Hero hero = new Hero();
    Node first = scene.spawn().add(hero);
    assertThat(scene.single(Hero.class)).isSameAs(hero);

    Knight knight = new Knight();
    first.despawn();
    scene.spawn().add(knight);
    assertThat(scene.single(Hero.class)).isSameAs(knight);
  }

  @Test
  void noneOrSeveralIsAnErrorThatCountsThem() {
    assertThatThrownBy(() -> scene.single(Hero.class)).hasMessageContaining("0 nodes with a Hero");

    scene.spawn().add(new Hero());
    scene.spawn().add(new Knight());
    assertThatThrownBy(() -> scene.single(Hero.class)).hasMessageContaining("2 nodes with a Hero");
  }
}
