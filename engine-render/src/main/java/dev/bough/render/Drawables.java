package dev.bough.render;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.render.draw.Drawable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The components of a scene that draw themselves, back to front. */
final class Drawables {
  private static final Comparator<Drawable<?>> BACK_TO_FRONT =
      (a, b) -> {
        int byDepth = Long.compare(SpriteTable.depthOf(a), SpriteTable.depthOf(b));
        return byDepth != 0 ? byDepth : Long.compare(a.node().order(), b.node().order());
      };

  private final List<Drawable<?>> list = new ArrayList<>();
  private final Set<Drawable<?>> listed = Collections.newSetFromMap(new IdentityHashMap<>());

  void add(Drawable<?> drawable) {
    if (listed.add(drawable)) {
      list.add(drawable);
    }
  }

  /** Drops those that have left the scene, and returns the rest in order. */
  List<Drawable<?>> inOrder(Scene scene) {
    int kept = 0;
    boolean sorted = true;
    long lastDepth = Long.MIN_VALUE;
    long lastOrder = 0;
    for (int i = 0; i < list.size(); i++) {
      Drawable<?> drawable = list.get(i);
      Node node = drawable.node();
      if (drawable.isAttached() && node.scene() == scene) {
        long depth = SpriteTable.depthOf(drawable);
        sorted &= depth > lastDepth || (depth == lastDepth && node.order() >= lastOrder);
        lastDepth = depth;
        lastOrder = node.order();
        if (kept++ < i) {
          list.set(kept - 1, drawable);
        }
      } else {
        listed.remove(drawable);
      }
    }
    if (kept < list.size()) {
      list.subList(kept, list.size()).clear();
    }
    if (!sorted) {
      list.sort(BACK_TO_FRONT);
    }
    return list;
  }
}
