package dev.bough.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.junit.jupiter.api.Test;

/** Keeps the Java in the manual true: all of it is quoted from code that is compiled. */
class ManualTest {
  private static final Path ROOT = Path.of("..", "..");

  @Test
  void everyJavaBlockIsQuotedFromASourceFile() throws IOException {
    List<List<String>> sources = new ArrayList<>();
    for (Path file : files(".java", "docs/examples/src", "demo-fruitcatch/src")) {
      sources.add(codeLines(Files.readString(file)));
    }
    List<String> strays = new ArrayList<>();
    for (Path page : files(".md", "README.md", "docs")) {
      for (int line : unquotedBlocks(Files.readString(page), sources)) {
        strays.add(ROOT.relativize(page) + ":" + line);
      }
    }

    assertThat(strays)
        .as("blocks that match no run of lines in docs/examples/src or demo-fruitcatch/src")
        .isEmpty();
  }

  @Test
  void aBlockMayDifferOnlyInIndentationAndBlankLines() {
    String page =
        """
        ```java
        a();

            b();
        ```
        ```java
        a();
        c();
        ```
        - In a list:
          ```java title
          b( );
          ```
        ```sh
        mvn verify
        ```
        """;

    assertThat(unquotedBlocks(page, List.of(codeLines("  a();\n  b();\n  c();"))))
        .containsExactly(6, 11);
  }

  /** The line on which each offending block starts. */
  private static List<Integer> unquotedBlocks(String page, List<List<String>> sources) {
    List<Integer> starts = new ArrayList<>();
    Parser parser = Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
    parser
        .parse(page)
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(FencedCodeBlock block) {
                if (block.getInfo().matches("(?i)java\\b.*") && !isQuoted(block, sources)) {
                  starts.add(block.getSourceSpans().get(0).getLineIndex() + 1);
                }
              }
            });
    return starts;
  }

  private static boolean isQuoted(FencedCodeBlock block, List<List<String>> sources) {
    List<String> lines = codeLines(block.getLiteral());
    return sources.stream().anyMatch(source -> Collections.indexOfSubList(source, lines) >= 0);
  }

  private static List<String> codeLines(String text) {
    return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }

  private static List<Path> files(String suffix, String... places) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path place : Stream.of(places).map(ROOT::resolve).filter(Files::exists).toList()) {
      try (Stream<Path> found = Files.walk(place)) {
        found.filter(file -> file.toString().endsWith(suffix)).forEach(files::add);
      }
    }
    return files;
  }
}
