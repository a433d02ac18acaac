package dev.bough.benchmarks.text;

import dev.bough.benchmarks.art.Art;
import dev.bough.benchmarks.harness.Side;
import dev.bough.core.scene.Scene;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.screen.DryScreen;
import dev.bough.render.text.Label;
import java.util.ArrayList;
import java.util.List;

/** Labels on nodes, in the default TrueType font: one tick and one frame per draw. */
final class BoughBoard implements Board {
  private final DryScreen screen = DryScreen.open(Art.WIDTH, Art.HEIGHT);
  private final Scene scene = Scene.builder().frame(new RenderSystem(screen)).build();
  private final List<Label> labels = new ArrayList<>();

  BoughBoard() {
    scene.spawn("camera").add(Camera.ofHeight(Art.HEIGHT));
  }

  @Override
  public void add(float x, float y) {
    Label label = new Label().size(SIZE).align(Label.Align.LEFT);
    labels.add(label);
    scene.spawn().at(x, y).add(label);
  }

  @Override
  public void setText(int label, CharSequence text) {
    labels.get(label).text(text);
  }

  @Override
  public void draw() {
    scene.tick();
    screen.beginFrame();
    scene.frame(Side.DT, Art.ALPHA);
    screen.present();
  }

  @Override
  public int inkedQuads(int spaces) {
    return screen.quadCount();
  }

  @Override
  public void close() {
    scene.close();
    screen.close();
  }
}
