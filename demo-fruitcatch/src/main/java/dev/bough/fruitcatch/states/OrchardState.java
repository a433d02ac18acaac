package dev.bough.fruitcatch.states;

import dev.bough.core.loop.SceneState;
import dev.bough.fruitcatch.model.Orchard;
import dev.bough.fruitcatch.view.Painter;
import dev.bough.fruitcatch.view.Palette;
import dev.bough.fruitcatch.view.Scenery;
import dev.bough.render.Camera;

/** What every state of this game has: a scene, and a camera that shows the whole orchard. */
abstract class OrchardState extends SceneState {
  final Session session;
  final Camera camera = Camera.fit(Orchard.WIDTH, Orchard.HEIGHT);

  OrchardState(Session session) {
    super(session.newScene());
    this.session = session;
    scene().spawn("camera").at(0, 0).add(camera);
  }

  /** Plants the orchard and gives it its looks. */
  final void showOrchard() {
    Scenery.paint(scene());
    Orchard.plant(scene());
    scene().onAdded(new Painter());
  }

  /** Darkens what lies behind this state's scene. */
  final void dimStateBelow() {
    camera.background(Palette.NIGHT.withAlpha(0.5f));
  }
}
