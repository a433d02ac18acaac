package dev.bough.benchmarks.run;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Writes each row as it arrives, to a table for people and as CSV for programs. */
final class Report {
  private static final String COLUMNS = "%-14s %9s %10s  %-10s %10s %8s %12s %8s %7s%n";

  private final PrintWriter table;
  private final PrintWriter csv;

  Report(PrintWriter table, PrintWriter csv) {
    this.table = table;
    this.csv = csv;
    String shared = "workload,size,engine_ms,peer,peer_ms,ratio,alloc_bytes";
    table.printf(COLUMNS, (Object[]) (shared + ",heap_mb,spread").split(",", -1));
    csv.print(shared + "\n");
  }

  /** Adds a row whose sides reached the same outcome. */
  void compared(String workload, int size, Measurement engine, String peerName, Measurement peer) {
    String[] cells = {
      workload,
      Integer.toString(size),
      rounded(engine.millis()),
      peerName,
      rounded(peer.millis()),
      rounded(peer.millis() / engine.millis()),
      Long.toString(engine.findings().allocatedBytes())
    };
    print(cells, engine, Math.max(engine.spread(), peer.spread()));
    csv.print(String.join(",", cells) + "\n");
    csv.flush();
  }

  /** Shows Bough's time with no peer beside it. Nothing checked it, so it stays out of the CSV. */
  void alone(String workload, int size, Measurement engine) {
    String allocated = Long.toString(engine.findings().allocatedBytes());
    String[] cells = {
      workload, Integer.toString(size), rounded(engine.millis()), "-", "-", "-", allocated
    };
    print(cells, engine, engine.spread());
  }

  private void print(String[] cells, Measurement engine, double spread) {
    Object[] row = new Object[cells.length + 2];
    System.arraycopy(cells, 0, row, 0, cells.length);
    row[cells.length] = engine.findings().heapBytes() >> 20;
    row[cells.length + 1] = Math.round(100 * spread) + "%";
    table.printf(Locale.ROOT, COLUMNS, row);
    table.flush();
  }

  static String rounded(double value) {
    return new BigDecimal(value, new MathContext(4)).toPlainString();
  }
}
