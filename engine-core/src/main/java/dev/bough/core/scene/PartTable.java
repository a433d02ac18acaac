package dev.bough.core.scene;

import com.artemis.Component;
import dev.bough.core.internal.ColumnArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The components of each node: one array by node id for every node's oldest component, one for the
 * next, and so on. The collector moves objects in the order in which it finds them, so like
 * components of like nodes end up side by side in memory, which is what makes a pass fast. A node
 * with many components, or a despawned one, has an array of its own.
 */
final class PartTable {
  private static final int SLOTS = 6;

  private final @Nullable Component[][] slots = new Component[SLOTS][0];
  private final ColumnArrays[] arrays = new ColumnArrays[SLOTS];

  PartTable() {
    for (int i = 0; i < SLOTS; i++) {
      arrays[i] = ColumnArrays.ofElement(slots, i);
    }
  }

  @SuppressWarnings("NullAway") // Callers stay below the node's count.
  Component get(int id, int index) {
    return slots[index][id];
  }

  void append(Node node, ComponentType type, Component component) {
    node.signature = Signature.plus(node.signature, node.count, type);
    if (node.ownParts == null && node.count < SLOTS) {
      arrays[node.count].reach(node.id());
      @Nullable Component[] slot = slots[node.count++];
      if (!node.unseen || slot[node.id()] != component) { // The id's last node may have left it.
        slot[node.id()] = component;
      }
      return;
    }
    Component[] own = node.ownParts != null ? node.ownParts : takeOut(node);
    if (own.length == node.count) {
      own = Arrays.copyOf(own, 2 * own.length);
    }
    own[node.count++] = component;
    node.ownParts = own;
  }

  void remove(Node node, int index) {
    node.signature = Signature.minus(node.signature, node.count, index);
    int last = --node.count;
    @Nullable Component[] own = node.ownParts;
    if (own != null) {
      System.arraycopy(own, index + 1, own, index, last - index);
      own[last] = null;
      return;
    }
    for (int i = index; i < last; i++) {
      slots[i][node.id()] = slots[i + 1][node.id()];
    }
    slots[last][node.id()] = null;
  }

  /** Frees the slots of a despawned node, which keeps its components for reading. */
  void release(Node node) {
    if (node.ownParts == null && node.count > 0) {
      node.ownParts = takeOut(node);
    }
  }

  private Component[] takeOut(Node node) {
    Component[] own = new Component[node.count];
    for (int i = 0; i < own.length; i++) {
      own[i] = get(node.id(), i);
      slots[i][node.id()] = null;
    }
    return own;
  }
}
