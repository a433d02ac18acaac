package dev.bough.physics;

import dev.bough.physics.internal.Piece;
import dev.bough.physics.internal.Tolerances;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/**
 * Cuts a simple polygon into counter-clockwise convex parts. JTS checks it and cuts it into
 * triangles, which are then joined wherever the result is convex and small enough.
 */
final class ConvexParts {
  private record Edge(Coordinate from, Coordinate to) {}

  private ConvexParts() {}

  static float[][] of(float[] xy, Object owner) {
    List<Coordinate> ring = new ArrayList<>();
    for (int i = 0; i < xy.length; i += 2) {
      ring.add(new Coordinate(xy[i] + 0f, xy[i + 1] + 0f));
    }
    if (area(ring) < 0) {
      Collections.reverse(ring);
    }
    List<List<Coordinate>> parts = isOnePart(ring) ? List.of(ring) : join(triangles(ring, owner));
    float[][] result =
        parts.stream()
            .filter(ConvexParts::hasWidth)
            .map(ConvexParts::corners)
            .toArray(float[][]::new);
    if (result.length == 0) {
      throw Geometry.refusal(
          "polygon", owner, "it has no area. Give points that are not in one line, or use a chain");
    }
    return result;
  }

  private static List<List<Coordinate>> triangles(List<Coordinate> ring, Object owner) {
    Coordinate[] closed = ring.toArray(new Coordinate[ring.size() + 1]);
    closed[ring.size()] = closed[0];
    Polygon polygon = new GeometryFactory().createPolygon(closed);
    TopologyValidationError error = new IsValidOp(polygon).getValidationError();
    if (error != null) {
      Coordinate at = error.getCoordinate();
      throw Geometry.refusal(
          "polygon",
          owner,
          "its outline meets itself at ("
              + (float) at.x
              + ", "
              + (float) at.y
              + "). List the points in order around it");
    }
    List<List<Coordinate>> triangles = new ArrayList<>();
    for (Tri tri : new ConstrainedDelaunayTriangulator(polygon).getTriangles()) {
      List<Coordinate> corners =
          new ArrayList<>(
              List.of(tri.getCoordinate(0), tri.getCoordinate(1), tri.getCoordinate(2)));
      if (area(corners) < 0) {
        Collections.reverse(corners);
      }
      triangles.add(corners);
    }
    return triangles;
  }

  private static List<List<Coordinate>> join(List<List<Coordinate>> parts) {
    Map<Edge, Integer> owners = new LinkedHashMap<>();
    for (int i = 0; i < parts.size(); i++) {
      claimEdges(parts, i, owners);
    }
    for (Edge edge : List.copyOf(owners.keySet())) {
      Integer left = owners.get(edge);
      Integer right = owners.get(new Edge(edge.to, edge.from));
      if (left != null && right != null) {
        List<Coordinate> joined = allButLast(parts.get(left), edge.to);
        joined.addAll(allButLast(parts.get(right), edge.from));
        if (isOnePart(joined)) {
          owners.remove(edge);
          parts.set(left, joined);
          parts.set(right, List.of());
          claimEdges(parts, left, owners);
        }
      }
    }
    return parts;
  }

  private static void claimEdges(
      List<List<Coordinate>> parts, int index, Map<Edge, Integer> owners) {
    List<Coordinate> ring = parts.get(index);
    for (int i = 0; i < ring.size(); i++) {
      owners.put(new Edge(ring.get(i), at(ring, i + 1)), index);
    }
  }

  /** Returns a ring as it runs from one of its points, without the point before that one. */
  private static List<Coordinate> allButLast(List<Coordinate> ring, Coordinate start) {
    List<Coordinate> turned = new ArrayList<>(ring);
    Collections.rotate(turned, -ring.indexOf(start));
    turned.remove(turned.size() - 1);
    return turned;
  }

  /** Returns whether a ring is small enough and has every point on the left of every edge. */
  private static boolean isOnePart(List<Coordinate> ring) {
    if (ring.size() > Piece.MAX_VERTICES) {
      return false;
    }
    for (int i = 0; i < ring.size(); i++) {
      for (int j = 2; j < ring.size(); j++) {
        if (at(ring, i + j).equals2D(ring.get(i))
            || Orientation.index(ring.get(i), at(ring, i + 1), at(ring, i + j))
                == Orientation.RIGHT) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean hasWidth(List<Coordinate> ring) {
    double perimeter = 0;
    for (int i = 0; i < ring.size(); i++) {
      double dx = ring.get(i).x - at(ring, i + 1).x;
      double dy = ring.get(i).y - at(ring, i + 1).y;
      perimeter += Math.sqrt(dx * dx + dy * dy);
    }
    return area(ring) > perimeter * Tolerances.SLOP / 100;
  }

  /** Returns a ring without the points that lie within a side. */
  private static float[] corners(List<Coordinate> ring) {
    float[] xy = new float[2 * ring.size()];
    int size = 0;
    for (int i = 0; i < ring.size(); i++) {
      if (Orientation.index(ring.get(i), at(ring, i + 1), at(ring, i + 2)) == Orientation.LEFT) {
        xy[size++] = (float) at(ring, i + 1).x;
        xy[size++] = (float) at(ring, i + 1).y;
      }
    }
    return Arrays.copyOf(xy, size);
  }

  private static double area(List<Coordinate> ring) {
    double twice = 0;
    for (int i = 0; i < ring.size(); i++) {
      twice += ring.get(i).x * at(ring, i + 1).y - ring.get(i).y * at(ring, i + 1).x;
    }
    return twice / 2;
  }

  private static Coordinate at(List<Coordinate> ring, int index) {
    return ring.get(index % ring.size());
  }
}
