package dev.bough.benchmarks.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class BenchmarksTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  private int run(String... args) {
    return new CommandLine(new Benchmarks())
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(args);
  }

  @Test
  void onlyAPeerThatDidTheSameWorkGetsARow(@TempDir Path folder) throws IOException {
    Path csv = folder.resolve("rows.csv");

    int status = run("counting", "--quick", "--seed", "7", "--scale", "2", "--csv", csv.toString());

    List<String> lines = Files.readAllLines(csv);
    assertThat(lines)
        .hasSize(2)
        .startsWith("workload,size,engine_ms,peer,peer_ms,ratio,alloc_bytes");
    String[] row = lines.get(1).split(",", -1);
    assertThat(List.of(row[0], row[1], row[3])).containsExactly("counting", "800", "honest");
    assertThat(Double.parseDouble(row[5]))
        .isCloseTo(Double.parseDouble(row[4]) / Double.parseDouble(row[2]), withinPercentage(1));
    assertThat(row[6]).as("800 bytes and an array's header").isEqualTo("816");
    assertThat(out.toString()).contains("honest").doesNotContain("lazy");
    assertThat(err.toString())
        .contains("counting 800, lazy", "sum is 210.0, but the peer's is 0.0")
        .contains("counting 800, broken failed", "no such library");
    assertThat(status).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "countin, There is no workload \"countin\". Choose from",
    "--peers=nobody, There is no peer \"nobody\". Choose from",
    "--scale=0, --scale must be above 0",
    "--scale=NaN, --scale must be above 0",
    "--size=0, --size must be at least 1",
    "--csv=no-such-folder/rows.csv, Name a file in a folder that exists"
  })
  void aBadArgumentIsRefusedBeforeAnythingRuns(String argument, String message) {
    assertThat(run(argument)).isEqualTo(2);
    assertThat(err.toString()).contains(message);
    assertThat(out.toString()).isEmpty();
  }
}
