package dev.bough.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.utils.IntBag;
import dev.bough.core.math.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowsTest {
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void rowsAndTheirMarksStayInKeyOrderUnderRandomEdits(long seed) {
    SeededRandom random = new SeededRandom(seed);
    Rows rows = new Rows(1);
    ChangeBits.Reader reader = rows.watch();
    TreeSet<Integer> members = new TreeSet<>();
    TreeSet<Integer> changed = new TreeSet<>();
    for (int round = 0; round < (seed % 2 == 0 ? 300 : 100); round++) {
      boolean onlyDrops = seed % 2 == 1 && round % 50 > 20; // For compactions of many steps.
      float share = onlyDrops ? 0.05f : random.pick(List.of(0.002f, 0.02f, 0.4f));
      for (int id = 0; id < (seed % 2 == 0 ? 1000 : 4000); id++) {
        if (random.chance(share / 3) && members.remove(id)) {
          rows.drop(id);
          changed.remove(id);
        } else if (random.chance(onlyDrops ? 0.002f : share)) {
          if (members.add(id)) {
            rows.set(rows.place(id, 10L * id), 0, id);
          } else {
            rows.markChanged(id, id % 2 == 0);
          }
          changed.add(id);
        }
      }
      rows.settle();

      List<Object> listed = new ArrayList<>();
      List<Object> marked = new ArrayList<>();
      boolean reading = random.nextBoolean();
      IntBag picks = new IntBag();
      if (reading) {
        reader.take(rows.end(), picks);
      }
      for (int row = 0; row < rows.end(); row++) {
        Object value = rows.column(0)[row];
        assertThat(row == 0 || rows.key(row - 1) <= rows.key(row)).isTrue();
        assertThat(rows.filledAmong(row / 64, row, row + 1))
            .isEqualTo(value == null ? 0 : 1L << row);
        if (value != null) {
          listed.add(value);
          assertThat(rows.rowOf((Integer) value)).isEqualTo(row);
          if (picks.contains(row)) {
            marked.add(value);
          }
        }
      }
      assertThat(listed).isEqualTo(List.copyOf(members)).hasSize(rows.size());
      if (reading) {
        assertThat(marked).isEqualTo(List.copyOf(changed));
        changed.clear();
      }
    }
  }
}
