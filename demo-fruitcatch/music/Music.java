import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Makes every sound of Fruit Catch. It needs {@code oggenc}, from vorbis-tools. In demo-fruitcatch,
 * run:
 *
 * <pre>
 * javac -d target/music music/*.java
 * java -cp target/music Music src/main/resources/fruitcatch/sound
 * </pre>
 */
final class Music {
  private Music() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    for (Track track : List.of(Tunes.morning(), Tunes.harvest())) {
      track.save(folder);
    }
    for (Track track : Effects.all()) {
      track.save(folder);
    }
  }
}
