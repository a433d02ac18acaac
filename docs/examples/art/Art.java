import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Draws every picture of the platformer. Its level and tileset are edited in Tiled. In
 * docs/examples, run:
 *
 * <pre>
 * javac -d target/art art/*.java
 * java -cp target/art Art src/main/resources/platformer
 * </pre>
 */
final class Art {
  private Art() {}

  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    Terrain.tiles().save(folder.resolve("tiles.png"));
    Backdrop.sky().save(folder.resolve("sky.png"));
    Backdrop.clouds().save(folder.resolve("clouds.png"));
    Backdrop.mountains().save(folder.resolve("mountains.png"));
    Backdrop.forest(1, 0x7FA8A0, 34).save(folder.resolve("far-forest.png"));
    Backdrop.forest(2, 0x4F8583, 52).save(folder.resolve("near-forest.png"));
    Actors.sheet().save(folder, "actors");
  }
}
