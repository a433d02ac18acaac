package dev.bough.core.scene;

import dev.bough.core.internal.Hierarchy;
import dev.bough.core.internal.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one system goes through one scene. It has a lane for each component class that the system
 * visits, and merges the lanes by node order, a run of rows at a time.
 */
final class Walk implements Merge.Runs {
  /** With runs shorter than this on average, the merged order is worth keeping. */
  private static final int LEAST_GOOD_RUN = 12;

  private static final int LEAST_RUNS_TO_KEEP = 8;

  private final Scene scene;
  private final SceneSystem system;
  private final Visits visits;
  private final boolean changedOnly;
  private final @Nullable RowLoop shared;
  private final boolean visitsTables;

  /** By the index of a component type, its loop if the system visits it. */
  private @Nullable VisitLoop[] loops = {};

  private Lane[] lanes = {};
  private Lane[] sharedLanes = lanes;
  private Merge merge = new Merge(lanes);
  private @Nullable Itinerary itinerary;
  private int typesSeen;
  private boolean walking;
  // Taken while in use, so that a nested walk by the same system makes its own.
  private SceneComponent @Nullable [] spareSubtree;

  Walk(Scene scene, SceneSystem system) {
    this.scene = scene;
    this.system = system;
    visits = Visits.of(system);
    changedOnly = system.changedOnly();
    shared = system.parallel() ? this::visitShared : null;
    visitsTables = visits.includesTables();
  }

  void visitScene() {
    findNewTypes();
    if (changedOnly) {
      scene.poses().spread();
    }
    List<Columns> tables = scene.tables.all();
    for (int i = 0; visitsTables && i < tables.size(); i++) {
      tables.get(i).accept(system);
    }
    boolean nested = walking;
    Lane[] all = nested ? Arrays.stream(lanes).map(Lane::nested).toArray(Lane[]::new) : lanes;
    for (Lane lane : all) {
      lane.start();
    }
    walking = true;
    try {
      if (shared != null) {
        share(all, shared);
      } else if (all.length == 1) {
        all[0].visitTo(all[0].length(), system);
      } else if (nested) {
        new Merge(all).run(this);
      } else if (itinerary != null) {
        itinerary.follow(merge, system);
      } else {
        visitMerged(all);
      }
    } finally {
      walking = nested;
      for (Lane lane : all) {
        lane.abandon();
      }
    }
  }

  @Override
  public void take(Lane lane, int index, int to) {
    lane.visitTo(to, system);
  }

  private void visitMerged(Lane[] all) {
    int runs = merge.run(this);
    if (!changedOnly && runs >= Math.max(LEAST_RUNS_TO_KEEP, lengthOf(all) / LEAST_GOOD_RUN)) {
      itinerary = new Itinerary(lanes, system);
    }
  }

  private static int lengthOf(Lane[] all) {
    int rows = 0;
    for (Lane lane : all) {
      rows += lane.length();
    }
    return rows;
  }

  /** Makes one pass over all lanes, as if they lay end to end. */
  private void share(Lane[] all, RowLoop loop) {
    sharedLanes = all;
    try {
      scene.parallel.run(lengthOf(all), loop);
    } catch (RuntimeException e) { // Of an action that was put off: visits name themselves.
      throw SceneException.wrap(system, null, e);
    }
    for (Lane lane : all) {
      lane.stoppedBefore(lane.length());
    }
  }

  private void visitShared(int from, int to) {
    int offset = 0;
    for (Lane lane : sharedLanes) {
      lane.visit(system, Math.max(0, from - offset), Math.min(lane.length(), to - offset));
      offset += lane.length();
    }
  }

  /** Lists the subtree first, so that edits made by the system cannot lead the walk astray. */
  void visitSubtree(Node root) {
    findNewTypes();
    SceneComponent[] found = spareSubtree != null ? spareSubtree : new SceneComponent[16];
    spareSubtree = null;
    int count = 0;
    Hierarchy tree = scene.nodes.hierarchy;
    for (int id = root.id(); id != Hierarchy.NONE; id = tree.following(id, root.id())) {
      Node node = scene.nodes.peek(id);
      for (int i = 0; i < node.settled; i++) {
        if (node.part(i) instanceof SceneComponent component && loopFor(component) != null) {
          if (count == found.length) {
            found = Arrays.copyOf(found, count * 2);
          }
          found[count++] = component;
          node.unseen = false;
        }
      }
    }
    for (int i = 0; i < count; i++) {
      VisitLoop loop = loopFor(found[i]);
      if (loop != null) {
        loop.visit(system, found, i, i + 1);
      }
    }
    Arrays.fill(found, 0, count, null);
    spareSubtree = found;
  }

  /** Returns null for a component that the system does not visit, or that was removed. */
  private @Nullable VisitLoop loopFor(SceneComponent component) {
    ComponentType type = component.type();
    return type != null && type.index < loops.length ? loops[type.index] : null;
  }

  /** Returns the changed components of the simulation that the next walk would visit. */
  List<Object> unvisited() {
    findNewTypes();
    scene.poses().spread();
    List<Object> components = new ArrayList<>();
    for (Lane lane : lanes) {
      lane.listUnvisited(components);
    }
    return components;
  }

  void setUnvisited(List<Object> components) {
    findNewTypes();
    scene.poses().spread();
    for (Lane lane : lanes) {
      lane.setUnvisited(components);
    }
  }

  void close() {
    for (Lane lane : lanes) {
      lane.close();
    }
  }

  private void findNewTypes() {
    List<ComponentType> types = scene.types.all();
    for (; typesSeen < types.size(); typesSeen++) {
      ComponentType type = types.get(typesSeen);
      if (visits.includes(type.javaClass)) {
        Rows rows = scene.types.rowsToWalk(type, system);
        VisitLoop loop = VisitLoop.of(system.getClass(), type.javaClass);
        lanes = Arrays.copyOf(lanes, lanes.length + 1);
        lanes[lanes.length - 1] = new Lane(type, loop, changedOnly ? rows.watch() : null);
        Arrays.sort(lanes, Comparator.comparing(lane -> lane.type.javaClass.getName()));
        merge = new Merge(lanes);
        itinerary = null;
        loops = Arrays.copyOf(loops, type.index + 1);
        loops[type.index] = loop;
      }
    }
  }
}
