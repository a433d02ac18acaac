package dev.bough.core.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a node that most nodes do without. */
final class NodeExtras {
  NameIndex.@Nullable Children childrenByName;
  private @Nullable List<Subscription> owned;

  static NodeExtras of(Node node) {
    if (node.extras == null) {
      node.extras = new NodeExtras();
    }
    return node.extras;
  }

  List<Subscription> owned() {
    if (owned == null) {
      owned = new ArrayList<>();
    }
    return owned;
  }
}
