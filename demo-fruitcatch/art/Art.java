import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Draws every picture of Fruit Catch. In demo-fruitcatch, run:
 *
 * <pre>
 * javac -d target/art art/*.java
 * java -cp target/art Art src/main/resources/fruitcatch
 * </pre>
 */
final class Art {
  private Art() {}

  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    for (Picture picture :
        List.of(
            Landscape.backdrop(),
            Landscape.cloud(),
            Landscape.grass(),
            Foliage.trunk(),
            Foliage.crown(),
            Foliage.branch(),
            Foliage.leaf(),
            Harvest.apple(),
            Harvest.orange(),
            Specials.pear(),
            Specials.plum(),
            Specials.rotten(),
            Harvest.basketBack(),
            Harvest.basketFront(),
            Harvest.splash(),
            Harvest.shadow(),
            Signs.logo(),
            Signs.panel(),
            Signs.sign(),
            Signs.button("button.png", 0xfffbec, 0xf3d9a4, 0xc79a55),
            Signs.button("button-gold.png", 0xffe070, 0xffa92b, 0xc9660f),
            Signs.heart(),
            Signs.plaque(),
            Signs.star())) {
      picture.save(folder);
    }
  }
}
