package dev.bough.core.scene;

import com.artemis.utils.IntBag;
import dev.bough.core.internal.ChangeBits;
import dev.bough.core.internal.Hierarchy;
import dev.bough.core.internal.Rows;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One system's place in the list of one component class, during a walk. */
final class Lane {
  final ComponentType type;

  private final Rows rows;
  private final VisitLoop loop;
  private final ChangeBits.@Nullable Reader changes;

  /** The rows to visit, when those are only the changed ones. */
  private final IntBag picks = new IntBag(0);

  private int cursor;
  private int end;

  Lane(ComponentType type, VisitLoop loop, ChangeBits.@Nullable Reader changes) {
    this.type = type;
    this.loop = loop;
    this.changes = changes;
    rows = type.rows;
  }

  /** Returns a lane for a walk that starts inside this lane's. */
  Lane nested() {
    return new Lane(type, loop, changes);
  }

  void start() {
    cursor = 0;
    end = rows.end();
    if (changes != null) {
      changes.take(end, picks);
      end = picks.size();
      if (type.javaClass == Transform.class) {
        refreshChildren();
      }
    }
  }

  /** A child whose world pose is out of date would not be told of its parent's next move. */
  private void refreshChildren() {
    Poses poses = type.nodes.poses();
    for (int i = 0; poses.anyParents && i < end; i++) {
      int row = picks.get(i);
      if (rows.column(0)[row] != null
          && type.nodes.hierarchy.parent(rows.id(row)) != Hierarchy.NONE) {
        poses.refresh(rows.id(row));
      }
    }
  }

  private static boolean isOfAView(SceneComponent component) {
    return component.node().isViewOnly() || component.node().isViewPart(component);
  }

  /** Returns how many rows this walk has passed. */
  int cursor() {
    return cursor;
  }

  long orderAt(int row) {
    return rows.key(changes == null ? row : picks.get(row));
  }

  /** Returns the first row, from the one given, whose order is at least a limit, or the end. */
  int seek(int from, long limit) {
    if (changes == null) {
      return rows.seek(from, limit);
    }
    int row = from;
    while (row < end && orderAt(row) < limit) {
      row++;
    }
    return row;
  }

  void skipTo(int row) {
    cursor = row;
  }

  void visitTo(int to, SceneSystem system) {
    int from = cursor;
    for (; to - from > Rows.STRETCH; from += Rows.STRETCH) {
      visit(system, from, from + Rows.STRETCH);
    }
    cursor = to;
    visit(system, from, to);
  }

  /** Returns the number of rows that this walk has to visit, holes included. */
  int length() {
    return end;
  }

  void visit(SceneSystem system, int from, int to) {
    if (changes != null) {
      loop.visitPicked(system, rows.column(0), picks.getData(), from, to, this);
    } else if (to - from < Long.SIZE || rows.isDense()) {
      loop.visit(system, rows.column(0), from, to);
    } else {
      loop.visitFilled(system, rows, from, to);
    }
  }

  /** Notes where a run ended. A parallel walk that fails counts as not begun. */
  void stoppedBefore(int pick) {
    if (!type.nodes.activity().isParallel()) {
      cursor = pick;
    }
  }

  /** Keeps the changes that a failed walk did not come to for the next one. */
  void abandon() {
    while (changes != null && cursor < end) {
      changes.giveBack(picks.get(cursor++));
    }
  }

  void listUnvisited(List<Object> components) {
    start();
    for (int i = 0; changes != null && i < end; i++) {
      if (rows.column(0)[picks.get(i)] instanceof SceneComponent component
          && !isOfAView(component)) {
        components.add(component);
      }
    }
    abandon();
  }

  /** Changes to views are no part of a snapshot, and so stay as they are. */
  void setUnvisited(List<Object> components) {
    start();
    for (int i = 0; changes != null && i < end; i++) {
      if (rows.column(0)[picks.get(i)] instanceof SceneComponent component
          && isOfAView(component)) {
        changes.giveBack(picks.get(i));
      }
    }
    for (Object any : components) {
      if (changes != null
          && any instanceof SceneComponent component
          && component.isAttached()
          && any.getClass() == type.javaClass) {
        changes.giveBack(rows.rowOf(component.nodeId()));
      }
    }
  }

  void close() {
    if (changes != null) {
      changes.close();
    }
  }
}
