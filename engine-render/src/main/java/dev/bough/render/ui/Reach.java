package dev.bough.render.ui;

import java.util.List;

/**
 * How far up and down a widget and the children that stick out of it reach. Where each child lies
 * no higher than the one before, as in a column, those at a height are found by bisection.
 */
final class Reach {
  float top;
  float bottom;

  /** Whether the tops and the bottoms of the children's reaches are both in order. */
  boolean stacked;

  /** Takes in a widget that has placed its children. */
  void enclose(Widget<?> widget) {
    top = widget.y();
    bottom = top + widget.height();
    stacked = true;
    for (int i = 0; i < widget.children.size(); i++) {
      Widget<?> child = widget.children.get(i);
      Reach next = child.reach;
      Reach last = i == 0 ? next : widget.children.get(i - 1).reach;
      if (!child.isVisible()) {
        next.top = i == 0 ? Float.NEGATIVE_INFINITY : last.top;
        next.bottom = i == 0 ? Float.NEGATIVE_INFINITY : last.bottom;
      } else if (!widget.clips()) {
        top = Math.min(top, next.top);
        bottom = Math.max(bottom, next.bottom);
      }
      stacked &= next.top >= last.top && next.bottom >= last.bottom;
    }
  }

  /** Returns the first child that may reach down to a height. */
  int firstDownTo(List<Widget<?>> children, float y) {
    return stacked ? countAbove(children, y, false) : 0;
  }

  /** Returns the child after the last that may reach up to a height. */
  int endUpTo(List<Widget<?>> children, float y) {
    return stacked ? countAbove(children, Math.nextUp(y), true) : children.size();
  }

  private static int countAbove(List<Widget<?>> children, float y, boolean byTops) {
    int low = 0;
    int high = children.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      Reach reach = children.get(middle).reach;
      if ((byTops ? reach.top : reach.bottom) < y) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
