package dev.bough.core.scene;

import dev.bough.core.internal.Rows;
import dev.bough.core.state.Wiring;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that have certain components, subtypes included, in {@linkplain Node#order walk order}.
 *
 * <p>The first use scans the scene. From then on the scene keeps the list up at each sync point, so
 * a pass costs only its members, and allocates nothing. Equal queries share one list. Making a
 * query allocates, so a system keeps its queries in fields.
 *
 * @param <Q> the kind of query, which fixes how many components an action receives
 */
public abstract sealed class Query<Q extends Query<Q>> implements Wiring
    permits Query1, Query2, Query3 {
  final Scene scene;
  final Pattern pattern;
  private final boolean needsTransform;
  private @Nullable Rows rows;
  private @Nullable Class<?> lastClass;
  private @Nullable QueryLoop lastLoop;

  // The last parallel action and its loop, kept so that a steady pass allocates nothing.
  private @Nullable Object sharedAction;
  private @Nullable RowLoop sharedLoop;

  Query(Scene scene, Pattern pattern) {
    this.scene = scene;
    this.pattern = pattern;
    int column = pattern.columns().indexOf(Transform.class);
    needsTransform =
        (column >= 0 && column < pattern.needed()) || pattern.with().contains(Transform.class);
  }

  /** Returns a query for those of these nodes that also have a component of a type. */
  public final Q with(Class<?> type) {
    return narrowed(pattern.andWith(type));
  }

  /** Returns a query for those of these nodes that have no component of a type. */
  public final Q without(Class<?> type) {
    return narrowed(pattern.andWithout(type));
  }

  /** Returns how many nodes match, in constant time. */
  public final int count() {
    return rows().size();
  }

  /** Returns the first matching node, or null. */
  public final @Nullable Node first() {
    Rows list = rows();
    int row = list.first();
    return row < list.end() ? scene.nodes.get(list.id(row)) : null;
  }

  /** Returns the matching nodes in a new list. */
  public final List<Node> nodes() {
    List<Node> nodes = new ArrayList<>();
    Rows list = rows();
    for (int row = 0; row < list.end(); row++) {
      if (list.column(0)[row] != null) {
        nodes.add(scene.nodes.get(list.id(row)));
      }
    }
    return nodes;
  }

  abstract Q narrowed(Pattern narrower);

  final void run(QueryLoop.Shape shape, Object action) {
    Rows list = rowsForPass();
    scene.activity.beginPass();
    try {
      QueryLoop loop = loopFor(action);
      for (int from = 0, end = list.end(); from < end; from += Rows.STRETCH) {
        loop.run(scene, list, from, Math.min(end, from + Rows.STRETCH), shape, action);
      }
    } finally {
      scene.activity.endPass();
    }
  }

  final void runInParallel(QueryLoop.Shape shape, Object action) {
    Rows list = rowsForPass();
    if (sharedLoop == null || sharedAction != action) {
      QueryLoop loop = loopFor(action);
      sharedLoop = (from, to) -> loop.run(scene, list, from, to, shape, action);
      sharedAction = action;
    }
    scene.parallel.run(list.end(), sharedLoop);
  }

  private QueryLoop loopFor(Object action) {
    if (lastLoop == null || action.getClass() != lastClass) {
      lastClass = action.getClass();
      lastLoop = QueryLoop.of(action);
    }
    return lastLoop;
  }

  private Rows rowsForPass() {
    Rows list = rows();
    if (needsTransform) {
      scene.checkForLentTransforms(list);
    }
    return list;
  }

  private Rows rows() {
    scene.syncIfIdle();
    if (rows == null) {
      scene.activity.requireSerial("use a query for the first time");
      rows = scene.types.rowsMatching(pattern);
    }
    return rows;
  }
}
