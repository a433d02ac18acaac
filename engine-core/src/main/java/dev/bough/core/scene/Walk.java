package dev.bough.core.scene;

import dev.bough.core.internal.ChangeBits;
import dev.bough.core.internal.Hierarchy;
import dev.bough.core.internal.Rows;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one system goes through one scene. It has a lane for each component class that the system
 * visits, and merges the lanes by node order, a run of rows at a time.
 */
final class Walk {
  private record Lane(
      ComponentType type, Rows rows, VisitLoop loop, ChangeBits.@Nullable Reader changes) {
    int start() {
      return changes == null || changes.begin() ? next(0) : rows.end();
    }

    int next(int from) {
      return changes == null ? from : changes.next(from, rows.end());
    }

    void visit(SceneSystem system, int from, int to) {
      if (changes == null) {
        loop.visit(system, rows.column(0), from, to);
      } else {
        loop.visitChanged(system, rows.column(0), changes, from, to);
      }
    }
  }

  private final Scene scene;
  private final SceneSystem system;
  private final Visits visits;
  private final boolean changedOnly;
  private final BitSet visitedTypes = new BitSet();
  private Lane[] lanes = {};
  private int typesSeen;
  // Scratch space, taken while in use so that a nested walk by the same system makes its own.
  private int @Nullable [] spareCursors;
  private SceneComponent @Nullable [] spareSubtree;
  private @Nullable VisitLoop subtreeLoop;

  Walk(Scene scene, SceneSystem system) {
    this.scene = scene;
    this.system = system;
    visits = Visits.of(system);
    changedOnly = system.changedOnly();
  }

  void visitScene() {
    findNewTypes();
    if (changedOnly) {
      scene.poses().spread();
    }
    Lane[] all = lanes;
    int[] cursors =
        spareCursors != null && spareCursors.length == all.length
            ? spareCursors
            : new int[all.length];
    spareCursors = null;
    for (int i = 0; i < all.length; i++) {
      cursors[i] = all[i].start();
    }
    try {
      while (visitRun(all, cursors)) {
        // Each run is the longest stretch of one lane that comes before all the others.
      }
    } catch (RuntimeException | Error e) {
      for (Lane lane : all) {
        if (lane.changes != null) {
          lane.changes.abandon();
        }
      }
      throw e;
    }
    spareCursors = cursors;
  }

  private boolean visitRun(Lane[] all, int[] cursors) {
    int first = -1;
    long firstKey = Long.MAX_VALUE;
    long limit = Long.MAX_VALUE;
    for (int i = 0; i < all.length; i++) {
      if (cursors[i] < all[i].rows.end()) {
        long key = all[i].rows.key(cursors[i]);
        if (key < firstKey) {
          limit = firstKey;
          firstKey = key;
          first = i;
        } else {
          limit = Math.min(limit, key + 1);
        }
      }
    }
    if (first < 0) {
      return false;
    }
    Lane lane = all[first];
    int from = cursors[first];
    int to = limit == Long.MAX_VALUE ? lane.rows.end() : lane.rows.seek(from + 1, limit);
    lane.visit(system, from, to);
    cursors[first] = lane.next(to);
    return true;
  }

  /** Lists the subtree first, so that edits made by the system cannot lead the walk astray. */
  void visitSubtree(Node root) {
    findNewTypes();
    SceneComponent[] found = spareSubtree != null ? spareSubtree : new SceneComponent[16];
    spareSubtree = null;
    int count = 0;
    Hierarchy tree = scene.nodes.hierarchy;
    for (int id = root.id(); id != Hierarchy.NONE; id = tree.following(id, root.id())) {
      Node node = scene.nodes.get(id);
      for (int i = 0; i < node.settled; i++) {
        if (node.parts[i] instanceof SceneComponent component
            && visitedTypes.get(scene.types.of(component).index)) {
          if (count == found.length) {
            found = Arrays.copyOf(found, count * 2);
          }
          found[count++] = component;
        }
      }
    }
    if (subtreeLoop == null) {
      subtreeLoop = VisitLoop.of(system.getClass(), SceneComponent.class);
    }
    for (int i = 0; i < count; i++) {
      if (found[i].isAttached()) {
        subtreeLoop.visit(system, found, i, i + 1);
      }
    }
    Arrays.fill(found, 0, count, null);
    spareSubtree = found;
  }

  void close() {
    for (Lane lane : lanes) {
      if (lane.changes != null) {
        lane.changes.close();
      }
    }
  }

  private void findNewTypes() {
    List<ComponentType> types = scene.types.all();
    for (; typesSeen < types.size(); typesSeen++) {
      ComponentType type = types.get(typesSeen);
      if (visits.includes(type.javaClass)) {
        visitedTypes.set(type.index);
        Rows rows = scene.types.rowsToWalk(type);
        VisitLoop loop = VisitLoop.of(system.getClass(), type.javaClass);
        lanes = Arrays.copyOf(lanes, lanes.length + 1);
        lanes[lanes.length - 1] = new Lane(type, rows, loop, changedOnly ? rows.watch() : null);
        Arrays.sort(lanes, Comparator.comparing(lane -> lane.type.javaClass.getName()));
      }
    }
  }
}
