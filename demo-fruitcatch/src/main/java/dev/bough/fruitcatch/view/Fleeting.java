package dev.bough.fruitcatch.view;

import com.artemis.Component;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;

/** Marks a splash, a number or a banner, which must go when what caused it is rewound. */
final class Fleeting extends Component {
  /** Despawns all that is fleeting when time is turned back. */
  static final class Sweeper extends SceneSystem {
    @Override
    protected void update() {}

    @Override
    protected void restored() {
      scene().query(Fleeting.class).forEach((node, fleeting) -> node.despawn());
    }
  }

  /** Spawns a view-only node with this mark. */
  static Node spawn(Scene scene, String name) {
    return scene.spawnView(name).add(new Fleeting());
  }
}
