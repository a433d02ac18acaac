package dev.bough.render.text;

import static dev.bough.render.TestScreens.BLUE;
import static dev.bough.render.TestScreens.RED;
import static dev.bough.render.TestScreens.draw;
import static dev.bough.render.TestScreens.offscreen;
import static dev.bough.render.TestScreens.picture;
import static dev.bough.render.TestScreens.pixelSceneOn;
import static dev.bough.render.TestScreens.sceneOn;
import static dev.bough.render.text.TestFonts.quadsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.save.Saves;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.Snapshot;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.Sprite;
import dev.bough.render.draw.Canvas;
import dev.bough.render.image.Color;
import dev.bough.render.image.Pixels;
import dev.bough.render.screen.DryScreen;
import dev.bough.render.screen.DryScreen.DrawnQuad;
import dev.bough.render.screen.Offscreen;
import dev.bough.render.screen.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextDrawingTest {
  // The height of Roboto's capitals, from its tables.
  private static final float CAP = 1456 / 2048f;

  @ParameterizedTest
  @ValueSource(floats = {20, 57.3f, 300, 2000, 20_000})
  void anEdgeIsInPlaceAndSharpAtAnySize(float size) {
    try (Offscreen screen = offscreen(9, 20);
        Scene scene = pixelSceneOn(screen)) {
      scene.spawn().at(0, -size * CAP / 2).add(Label.of("I").size(size));
      Pixels picture = picture(screen, scene);
      List<Float> column = IntStream.range(0, 20).mapToObj(y -> picture.get(4, y).red()).toList();

      // The edge may be off by a quarter of a pixel, and a tenth of a texel of the largest glyphs.
      assertThat(column.stream().mapToDouble(level -> level).sum())
          .isCloseTo(10, within(0.25 + size / 3620));
      assertThat(column.stream().filter(level -> level > 0.05f && level < 0.95f))
          .hasSizeLessThan(3);
    }
  }

  @Test
  void anOutlineIsAsThickAsAsked() {
    try (Offscreen screen = offscreen(61, 120);
        Scene scene = pixelSceneOn(screen)) {
      scene.spawn().add(Label.of("I").size(100).tint(RED).outline(0.08f, BLUE));
      Pixels picture = picture(screen, scene);

      assertThat(IntStream.range(0, 120).mapToDouble(y -> picture.get(30, y).blue()).sum())
          .isCloseTo(2 * 8, within(0.5));
      assertThat(IntStream.range(0, 61).mapToDouble(x -> picture.get(x, 60).blue()).sum())
          .isCloseTo(2 * 8, within(0.5));
    }
  }

  @Test
  void shadowsThenOutlinesLieBehindAllLettersAndFadeWithThem() {
    List<DrawnQuad> quads =
        quadsOf(Label.of("ab").size(20).opacity(0.2f).outline(0.1f, RED).shadow(0.1f, -0.2f, BLUE));

    assertThat(quads)
        .extracting(quad -> quad.tint().rgba())
        .containsExactly(0x0000FF33, 0x0000FF33, 0xFF000033, 0xFF000033, 0xFFFFFF33, 0xFFFFFF33);
    assertThat(quads.get(0).x() - quads.get(2).x()).isCloseTo(2, within(1e-3f));
    assertThat(quads.get(0).y() - quads.get(2).y()).isCloseTo(-4, within(1e-3f));
  }

  @Test
  void textSharesOneDrawCallWithSprites() {
    try (DryScreen screen = DryScreen.open(800, 600);
        Scene scene = pixelSceneOn(screen)) {
      for (int i = 1; i < 20; i++) {
        scene.spawn().add(Sprite.box(1, 1)).spawn().add(Label.of("ab").size(3 * i));
      }
      draw(screen, scene);

      assertThat(screen.quadCount()).isEqualTo(19 * 3);
      assertThat(screen.drawCalls()).isOne();
    }
  }

  @Test
  void aSceneThatKeepsItsQuadsDrawsWhatANewOneWould() {
    Random random = new Random(1);
    List<Consumer<List<Node>>> history = new ArrayList<>();
    try (DryScreen screen = DryScreen.open(800, 600);
        Scene kept = Scene.builder().frame(new RenderSystem(screen)).build()) {
      screen.record(true);
      List<Node> nodes = populate(kept);
      for (int step = 0; step < 300; step++) {
        history.add(edit(random.nextInt(14), 1 + random.nextInt(5), random.nextInt(1, 60)));
        history.get(step).accept(nodes);
        draw(screen, kept);
        draw(screen, kept);
        List<DrawnQuad> actual = screen.recorded();
        try (Scene fresh = Scene.builder().frame(new RenderSystem(screen)).build()) {
          List<Node> twins = populate(fresh);
          history.forEach(each -> each.accept(twins));
          draw(screen, fresh);
        }
        assertThat(actual).as("step %s", step).isEqualTo(screen.recorded());
      }
    }
  }

  @Test
  void hundredsOfLabelsKeepTheirOrderAsTheyGrowShrinkAndChangePlaces() {
    Random random = new Random(2);
    try (DryScreen screen = DryScreen.open(800, 600);
        Scene scene = pixelSceneOn(screen)) {
      screen.record(true);
      List<Label> labels = new ArrayList<>();
      for (int i = 0; i < 700; i++) {
        labels.add(Label.of("N 1").size(10).tint(Color.rgb(i)));
        scene.spawn().add(labels.get(i));
      }
      for (int frame = 0; frame < 20; frame++) {
        for (int edit = 0; edit < 100; edit++) {
          Label label = labels.get(random.nextInt(labels.size()));
          label.text("N " + random.nextInt(1 << random.nextInt(1, 20))).z(random.nextInt(50));
        }
        draw(screen, scene);
        List<Color> expected =
            labels.stream()
                .sorted((a, b) -> Float.compare(a.z(), b.z()))
                .flatMap(label -> label.text().chars().skip(1).mapToObj(c -> label.tint()))
                .toList();

        assertThat(screen.recorded().stream().map(DrawnQuad::tint).toList()).isEqualTo(expected);
      }
    }
  }

  @Test
  void theGlyphCacheStartsAfreshWhenFullAndThePictureIsUnharmed() {
    try (Offscreen screen = offscreen(200, 100);
        Scene scene = pixelSceneOn(screen)) {
      scene.spawn().add(Label.of("Steady").size(40));
      int[] before = picture(screen, scene).rgba();
      // Each is drawn just out of view, after the steady label.
      Label passing = new Label().size(200);
      scene.spawn().at(0, 400).add(passing);
      GlyphCache cache = cacheOf(screen);
      for (char c = 0x100; cache.generation() == 0; c++) {
        passing.text(String.valueOf(c));
        assertThat(picture(screen, scene).rgba()).isEqualTo(before);
      }

      assertThat(picture(screen, scene).rgba()).isEqualTo(before);
      assertThat(cache.sheetCount()).isEqualTo(GlyphCache.MAX_SHEETS);
    }
  }

  @Test
  void loadingAndFreeingAFontOverAndOverDoesNotMakeTheCacheGrow() {
    try (DryScreen screen = DryScreen.open(800, 600);
        Scene scene = pixelSceneOn(screen)) {
      scene.spawn().add(Label.of("ABCDEFGH").font(Font.BOLD).size(120));
      for (int level = 0; level < 60; level++) {
        draw(screen, scene);
        assertThat(screen.quadCount()).isEqualTo(8);
        Typesetter.of(screen).unload(Font.BOLD);
      }

      assertThat(cacheOf(screen).sheetCount()).isOne();
    }
  }

  @Test
  void animatedSizesAndOutlinesDoNotMakeTheCacheGrow() {
    try (DryScreen screen = DryScreen.open(800, 600);
        Scene scene = pixelSceneOn(screen)) {
      Label label = Label.of(".");
      scene.spawn().add(label);
      for (int frame = 0; frame < 2000; frame++) {
        label.size(1 + frame % 41).outline(frame % 59 / 256f + 0.01f, Color.BLACK);
        draw(screen, scene);
        assertThat(screen.quadCount()).isEqualTo(2);
      }

      assertThat(cacheOf(screen).generation()).isPositive();
      assertThat(cacheOf(screen).sheetCount()).isOne();
    }
  }

  @Test
  void onlyTheVisiblePartOfAVeryLongTextIsDrawn() {
    // A digit is 1,150 of 2,048 units wide and a line 2,400 high; two ems beyond the view count.
    assertThat(quadsOf(Label.of("1".repeat(300_000)).size(20))).hasSizeBetween(71, 81);
    assertThat(quadsOf(Label.of("1 ".repeat(50_000)).size(20).wrap(1))).hasSizeBetween(25, 31);
  }

  @Test
  void aLabelComesBackFromASnapshotAndFromASave() {
    try (DryScreen screen = DryScreen.open(800, 600);
        Scene scene = sceneOn(screen)) {
      Label label = Label.of("Two words").font(Font.BOLD.withFallback(Font.DEFAULT)).size(1);
      scene.spawn().add(label.wrap(3.5f).align(Label.Align.RIGHT).outline(0.1f, RED).tint(BLUE));
      screen.record(true);
      draw(screen, scene);
      List<DrawnQuad> before = screen.recorded();
      Snapshot snapshot = scene.snapshot();
      byte[] save = new Saves().toBytes(scene);

      label.text("Two").font(Font.DEFAULT).size(9).outline(0, RED);
      draw(screen, scene);
      scene.restore(snapshot);
      draw(screen, scene);
      assertThat(screen.recorded()).hasSize(16).isEqualTo(before);

      label.text("Gone");
      new Saves().load(scene, save, "memory");
      draw(screen, scene);
      assertThat(screen.recorded()).isEqualTo(before);
    }
  }

  @Test
  void nothingIsDrawnWithNoSize() {
    assertThat(quadsOf(Label.of("a b").size(0).wrap(0))).isEmpty();
  }

  private static List<Node> populate(Scene scene) {
    List<Node> nodes = new ArrayList<>(List.of(scene.spawn().add(Camera.ofHeight(600))));
    for (int i = 1; i <= 5; i++) {
      nodes.add(scene.spawn().at(20 * i, 0).add(Label.of("Score " + i).size(20)));
    }
    nodes.add(scene.spawn().add(Sprite.box(5000, 5000)));
    return nodes;
  }

  private static Consumer<List<Node>> edit(int kind, int index, int value) {
    return nodes -> {
      Node node = nodes.get(index);
      Label label = node.get(Label.class);
      switch (kind) {
        case 0, 1 -> label.text("Score " + "7".repeat(value % 9));
        case 2 -> label.size(value);
        case 3 -> label.opacity(value / 60f);
        case 4 -> label.align(value % 2 == 0 ? Label.Align.LEFT : Label.Align.RIGHT);
        case 5 -> label.wrap(4 * value).lineSpacing(value / 30f);
        case 6 -> label.font(value % 2 == 0 ? Font.BOLD : Font.DEFAULT);
        case 7 ->
            label
                .outline(value % 2 / 16f, RED)
                .shadow(0, value, value % 3 == 0 ? BLUE : Color.CLEAR);
        case 8 -> node.at(value * 12, value).transform().setRotation(value);
        case 9 -> nodes.get(0).at(value * 12, 0);
        case 10 -> nodes.get(0).transform().setScale(0.5f + value / 30f);
        case 11 -> label.z(value % 3 - 1);
        case 12 -> node.setVisible(value % 3 > 0);
        default -> {
          node.remove(Label.class);
          node.add(Label.of("New").size(value));
        }
      }
    };
  }

  private static GlyphCache cacheOf(Screen screen) {
    return Pen.of(new Canvas(screen.stage())).cache;
  }
}
