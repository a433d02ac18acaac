package dev.bough.core.scene;

import com.artemis.Component;
import com.artemis.utils.IntBag;
import dev.bough.core.internal.Failures;
import java.util.ArrayList;
import java.util.List;

/**
 * Collects the edits made since the last sync point, and then lets the rest of the scene catch up:
 * first the lists, then the listeners, then Artemis. What listeners edit makes a further round.
 */
final class SyncPoint {
  /** How many times in a row listeners may answer an edit with another. */
  private static final int MOST_ROUNDS = 200_000;

  private record Removal(Node node, Component component) {}

  /** The edits of one round. Ids, unlike references, need no write barrier. */
  private static final class Edits {
    /** Pairs of a node's id and the lists to offer it to. A node can be here more than once. */
    final IntBag changed = new IntBag();

    final IntBag despawned = new IntBag();
    final List<Removal> removed = new ArrayList<>();

    /** Returns empty edits, without holding on to the memory that loading a level took. */
    Edits emptied() {
      if (changed.size() + despawned.size() + removed.size() > 100_000) {
        return new Edits();
      }
      changed.setSize(0);
      despawned.setSize(0);
      removed.clear();
      return this;
    }
  }

  final Failures failures = new Failures();

  private final Scene scene;
  private final IntBag doomed = new IntBag();
  private Edits collecting = new Edits();
  private Edits spare = new Edits();
  private boolean pending;

  SyncPoint(Scene scene) {
    this.scene = scene;
  }

  /** Notes that a node may have to join, leave or move in some lists, given by their bits. */
  void changed(Node node, int lists) {
    IntBag changed = collecting.changed;
    int size = changed.size();
    if (size > 0 && changed.getData()[size - 2] == node.id()) {
      changed.getData()[size - 1] |= lists;
    } else {
      changed.add(node.id());
      changed.add(lists);
      pending = true;
    }
  }

  /** Notes a list that the nodes edited so far did not know of. */
  void listAdded(int bit) {
    for (int i = 1; i < collecting.changed.size(); i += 2) {
      collecting.changed.getData()[i] |= bit;
    }
  }

  void removed(Node node, Component component) {
    collecting.removed.add(new Removal(node, component));
    pending = true;
  }

  void despawned(Node node) {
    collecting.despawned.add(node.id());
    pending = true;
  }

  /** Has the next sync point begin by despawning a node. */
  void despawnFirst(int id) {
    scene.activity.claimThread();
    doomed.add(id);
    pending = true;
  }

  boolean isDue() {
    return hasWork() || !failures.isEmpty();
  }

  private boolean hasWork() {
    return pending || scene.entities.hasNews();
  }

  void run() {
    for (int rounds = 0; hasWork(); rounds++) {
      if (rounds == MOST_ROUNDS) {
        failures.add(endless());
        break;
      }
      scene.nodes.despawnAll(doomed);
      scene.discardStrays();
      scene.entities.adoptEdits();
      scene.nodes.order.settle();
      Edits round = collecting;
      collecting = spare;
      pending = false;
      scene.tables.beginRound();
      updateLists(round.changed);
      announceRemovals(round);
      announceAdditions(round.changed);
      scene.entities.flush(round.despawned);
      for (int i = round.despawned.size() - 1; i >= 0; i--) { // A kept child keeps its parent.
        scene.nodes.release(scene.nodes.peek(round.despawned.get(i)));
      }
      scene.tables.settle();
      spare = round.emptied();
    }
    failures.rethrow();
  }

  private IllegalStateException endless() {
    IntBag ids = collecting.changed;
    return new IllegalStateException(
        "Added or removed listeners keep answering edits with more edits"
            + (ids.isEmpty() ? "" : ", lately of " + scene.nodes.get(ids.get(0)))
            + ". Break the cycle.");
  }

  private void updateLists(IntBag changed) {
    int[] pairs = changed.getData();
    for (int i = 0; i < changed.size(); i += 2) {
      Node node = scene.nodes.peek(pairs[i]);
      if (node.isAlive()) {
        node.settled = node.count;
        scene.types.offer(node, pairs[i + 1]);
      }
    }
    scene.types.settle();
  }

  private void announceRemovals(Edits round) {
    for (int i = 0; i < round.removed.size(); i++) {
      Removal removal = round.removed.get(i);
      scene.lifecycle.removed(removal.node, removal.component, failures);
    }
    // Backwards, so that children go before their parents.
    for (int i = round.despawned.size() - 1; i >= 0; i--) {
      Node node = scene.nodes.peek(round.despawned.get(i));
      for (int part = node.announced - 1; part >= 0 && scene.lifecycle.hearsRemovals(); part--) {
        scene.lifecycle.removed(node, node.part(part), failures);
      }
      if (node.extras != null) {
        node.extras.cancelOwned(failures);
      }
    }
  }

  private void announceAdditions(IntBag changed) {
    for (int i = 0; i < changed.size(); i += 2) {
      Node node = scene.nodes.peek(changed.get(i));
      while (node.isAlive() && node.announced < node.settled) {
        scene.lifecycle.added(node, node.announced++, failures);
      }
    }
  }
}
