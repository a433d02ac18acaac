package dev.bough.render.internal.quad;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ShelvesTest {
  private final Shelves page = new Shelves(256);

  private record Taken(int corner, int width, int height) {
    int x() {
      return corner & 0xFFFF;
    }

    int y() {
      return corner >>> 16;
    }

    boolean overlaps(Taken other) {
      return x() < other.x() + other.width
          && other.x() < x() + width
          && y() < other.y() + other.height
          && other.y() < y() + height;
    }
  }

  @Test
  void aPictureWiderThanThePageGetsNoRoom() {
    assertThat(page.take(257, 8)).isEqualTo(Shelves.FULL);
    assertThat(page.take(256, 256)).isZero();
  }

  @Test
  void freedRoomIsReusedBesideAPictureThatStays() {
    page.take(128, 128);
    for (int level = 0; level < 100; level++) {
      int corner = page.take(100, 100);
      assertThat(corner).isEqualTo(128);
      page.release(corner, 100);
    }
  }

  @Test
  void emptyRowsJoinToHoldATallerPicture() {
    int first = page.take(256, 64);
    int second = page.take(256, 64);
    page.take(256, 128);
    page.release(first, 256);
    assertThat(page.take(256, 128)).isEqualTo(Shelves.FULL);
    page.release(second, 256);

    assertThat(page.take(256, 128)).isZero();
  }

  @Test
  void rectanglesNeverOverlapOrLeaveThePage() {
    Random random = new Random(1);
    List<Taken> held = new ArrayList<>();
    for (int step = 0; step < 3000; step++) {
      int width = 1 + random.nextInt(90);
      int height = 1 + random.nextInt(70);
      Taken next = new Taken(page.take(width, height), width, height);
      if (next.corner == Shelves.FULL) {
        Taken old = held.remove(random.nextInt(held.size()));
        page.release(old.corner, old.width);
      } else {
        assertThat(Math.max(next.x() + width, next.y() + height)).isLessThanOrEqualTo(256);
        assertThat(held).noneMatch(next::overlaps);
        held.add(next);
      }
    }
    held.forEach(old -> page.release(old.corner, old.width));

    assertThat(page.take(256, 256)).isZero();
  }
}
