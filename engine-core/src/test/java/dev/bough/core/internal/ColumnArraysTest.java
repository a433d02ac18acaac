package dev.bough.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ColumnArraysTest {
  static final class Table {
    int[] pairs = {7, 8};
    String[] names = {};
    final long[][] several = new long[2][0];
    final int[] constant = {1, 2, 3};
    transient int[] scratch = {4};
    final ColumnArrays arrays = new ColumnArrays(this, Table.class);
  }

  @Test
  void everyColumnGetsTheSameRowsAndOtherArraysAreLeftAlone() {
    Table table = new Table();
    assertThat(table.arrays.reach(20)).isTrue();
    int rows = table.arrays.capacity();

    assertThat(rows).isGreaterThan(20);
    assertThat(table.pairs).hasSize(2 * rows);
    assertThat(table.names).hasSize(rows);
    assertThat(table.several).hasDimensions(2, rows);
    assertThat(table.constant).containsExactly(1, 2, 3);
    assertThat(table.scratch).containsExactly(4);
    assertThat(table.arrays.reach(rows - 1)).isFalse();
  }

  @Test
  void aResetRowHoldsWhatTheFieldsHeldAtFirst() {
    Table table = new Table();
    table.arrays.reset(1);
    table.names[1] = "kept";
    table.arrays.copy(1, 2);
    table.arrays.reset(1);

    assertThat(table.pairs).startsWith(0, 0, 7, 8, 7, 8, 0);
    assertThat(table.names).startsWith(null, null, "kept");
  }

  @Test
  void valuesSurviveGrowthIntoArraysThatWereMadeAhead() {
    Table table = new Table();
    int rows = 150_000;
    for (int row = 0; row < rows; row++) {
      table.arrays.reach(row);
      table.pairs[2 * row + 1] = row;
      table.several[1][row] = row;
    }

    long sum = 0;
    for (int row = 0; row < table.arrays.capacity(); row++) {
      sum += table.pairs[2 * row + 1] + table.several[1][row];
    }
    assertThat(sum).isEqualTo((long) rows * (rows - 1));
  }

  @Test
  void aLeapPastArraysThatWereMadeAheadGetsLargerOnes() {
    Table table = new Table();
    table.arrays.reach(60_000);
    table.arrays.reach(table.arrays.capacity() - 1);
    table.arrays.reach(500_000);

    assertThat(table.names).hasSizeGreaterThan(500_000);
  }
}
