package dev.bough.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An example that only the launcher's tests see. */
public final class PrintFiles {
  private PrintFiles() {}

  public static void main(String[] args) throws IOException {
    for (String file : args) {
      System.out.println(Files.readString(Path.of(file)));
    }
  }
}
