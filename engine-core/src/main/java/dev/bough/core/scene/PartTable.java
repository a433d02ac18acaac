package dev.bough.core.scene;

import com.artemis.Component;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The components of each node, oldest first, in one array by node id. The collector moves objects
 * in the order in which it finds them, so this keeps components together in memory, with no node or
 * small array in between. A node with many components, or a despawned one, has an array of its own.
 */
final class PartTable {
  private static final int SLOTS = 4;

  private @Nullable Component[] parts = {};

  void reserve(int nodes) {
    if (parts.length < nodes * SLOTS) {
      parts = Arrays.copyOf(parts, nodes * SLOTS);
    }
  }

  @SuppressWarnings("NullAway") // Callers stay below the node's count.
  Component get(int id, int index) {
    return parts[id * SLOTS + index];
  }

  void append(Node node, Component component) {
    if (node.ownParts == null && node.count < SLOTS) {
      parts[node.id() * SLOTS + node.count++] = component;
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
    @Nullable Component[] array = node.ownParts != null ? node.ownParts : parts;
    int first = node.ownParts != null ? 0 : node.id() * SLOTS;
    node.count--;
    System.arraycopy(array, first + index + 1, array, first + index, node.count - index);
    array[first + node.count] = null;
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
      parts[node.id() * SLOTS + i] = null;
    }
    return own;
  }
}
