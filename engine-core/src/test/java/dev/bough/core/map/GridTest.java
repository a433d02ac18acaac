package dev.bough.core.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector2f;
import org.joml.Vector2i;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GridTest {
  static List<Grid> grids() {
    List<Grid> grids =
        new ArrayList<>(
            List.of(
                Grid.orthogonal(16, 12), Grid.isometric(64, 32, 5), Grid.oblique(32, 32, 16, 8)));
    for (int i = 0; i < 4; i++) {
      grids.add(Grid.staggered(64, 32, i < 2, i % 2 == 0));
      grids.add(Grid.hexagonal(28, 24, 12, i < 2, i % 2 == 0));
    }
    return grids;
  }

  @ParameterizedTest
  @MethodSource("grids")
  void theCellAtAPointHasThatPointInsideItsOutline(Grid grid) {
    Path2D outline = new Path2D.Double();
    float[] xy = grid.cellOutline();
    outline.moveTo(xy[0], xy[1]);
    for (int i = 2; i < xy.length; i += 2) {
      outline.lineTo(xy[i], xy[i + 1]);
    }
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      float x = random.nextFloat(-300, 300);
      float y = random.nextFloat(-300, 300);
      Vector2i cell = grid.cellAt(x, y, new Vector2i());
      Vector2f centre = grid.centre(cell.x, cell.y, new Vector2f());

      assertThat(
              outline.contains(x - grid.anchorX(cell.x, cell.y), y - grid.anchorY(cell.x, cell.y)))
          .isTrue();
      assertThat(grid.cellAt(centre.x, centre.y, new Vector2i())).isEqualTo(cell);
    }
  }

  @Test
  void anIsometricMapIsAsWideAsItsTwoSidesTogether() {
    assertThat(Grid.isometric(64, 32, 5).bounds(new CellRange(0, 0, 3, 5)))
        .isEqualTo(new Area(0, 0, 8 * 32, 8 * 16));
  }
}
