package dev.bough.render.draw;

import static dev.bough.render.TestScreens.RED;
import static dev.bough.render.TestScreens.draw;
import static dev.bough.render.TestScreens.plain;
import static dev.bough.render.TestScreens.sceneOn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.bough.core.scene.Scene;
import dev.bough.render.Camera;
import dev.bough.render.image.Image;
import dev.bough.render.screen.DryScreen;
import dev.bough.render.screen.DryScreen.DrawnQuad;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector4f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CanvasTest {
  private final DryScreen screen = DryScreen.open(200, 100);
  private final Scene scene = sceneOn(screen);

  /** Draws whatever a test says. */
  public static final class Sketch extends Drawable<Sketch> {
    Consumer<Canvas> action = canvas -> {};

    @Override
    public void draw(Canvas canvas) {
      action.accept(canvas);
    }
  }

  @BeforeEach
  void aimTenPixelsToAMetre() {
    scene.spawn().at(100, 0).add(Camera.fit(20, 10));
    screen.record(true);
  }

  @Test
  void positionsAreTheNodesOwnUnlessAnotherSpaceIsChosen() {
    List<DrawnQuad> quads =
        sketch(
            canvas -> {
              canvas.box(1, 1, 1, 1, -1);
              canvas.useWorldSpace();
              canvas.box(1, 1, 1, 1, -1);
              canvas.useScreenSpace();
              canvas.box(20, 100, 1, 1, -1);
            });

    assertThat(quads)
        .extracting(quad -> Math.round(quad.x()), quad -> Math.round(quad.y()))
        .containsExactly(tuple(104, 2), tuple(1, 1), tuple(92, 5));
  }

  @Test
  void theViewIsKnownInTheNodesOwnSpace() {
    Vector4f bounds = new Vector4f();
    List<Object> answers = new ArrayList<>();
    sketch(
        canvas -> {
          canvas.bounds(bounds);
          answers.addAll(
              List.of(
                  canvas.pixelsPerUnit(), canvas.sees(4.4f, 0, 1, 1), canvas.sees(4.6f, 0, 1, 1)));
        });

    assertThat(bounds.distance(-6, -2.5f, 4, 2.5f)).isLessThan(0.11f);
    assertThat(answers).containsExactly(20f, true, false);
  }

  @Test
  void imagesAndLinesCanBeTurned() {
    Stamp stamp = new Stamp(plain(6, 2, RED));
    List<DrawnQuad> quads =
        sketch(
            canvas -> {
              canvas.image(stamp, 1, 0, canvas.widthOf(stamp), canvas.heightOf(stamp), 0, 1, -1);
              canvas.line(0, 0, 0, 4, 1, -1);
            });

    assertThat(quads)
        .extracting(DrawnQuad::x, DrawnQuad::y, DrawnQuad::rightY, DrawnQuad::upX)
        .containsExactly(tuple(104f, 0f, 6f, -2f), tuple(102f, 4f, 5f, -1f));
  }

  @Test
  void aSharedObjectIsMadeOnceAndClosedWithTheScreen() {
    List<String> events = new ArrayList<>();
    AutoCloseable cache = () -> events.add("closed");
    sketch(canvas -> canvas.shared(AutoCloseable.class, () -> events.add("made") ? cache : null));
    draw(screen, scene);
    screen.close();

    assertThat(events).containsExactly("made", "closed");
  }

  @Test
  void aFailureWhileDrawingNamesTheNode() {
    assertThatThrownBy(() -> sketch(canvas -> canvas.widthOf(new Stamp(Image.of("gone.png")))))
        .hasMessageContainingAll("/sketch", "gone.png");
  }

  private List<DrawnQuad> sketch(Consumer<Canvas> action) {
    Sketch sketch = new Sketch();
    sketch.action = action;
    scene.spawn("sketch").at(102, 0).add(sketch).transform().setScale(2);
    draw(screen, scene);
    return screen.recorded();
  }
}
