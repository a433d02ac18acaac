package dev.bough.render.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.bough.render.image.Color;
import dev.bough.render.image.Pixels;
import dev.bough.render.internal.quad.Device;
import dev.bough.render.internal.quad.Material;
import dev.bough.render.internal.quad.Texture;
import dev.bough.render.internal.quad.View;
import java.nio.IntBuffer;
import org.lwjgl.opengl.GL;

/**
 * Draws quads with OpenGL 3.3 into a framebuffer of its own. Every draw call sets all the state
 * that it needs, so other code may use the context in between. Textures are freed with the context.
 */
public final class GlDevice implements Device {
  private final Runnable bindContext;
  private final int maxSide;
  private final QuadProgram imagesOnly;
  private final QuadProgram imagesAndShapes;
  private final InstanceRing ring;
  private final View view = new View();
  private Framebuffer frame;

  /**
   * Makes a device on a context.
   *
   * @param bindContext makes that context current, cheaply if it is already
   */
  public GlDevice(Runnable bindContext) {
    this.bindContext = bindContext;
    bindContext.run();
    maxSide = glGetInteger(GL_MAX_TEXTURE_SIZE);
    imagesOnly = new QuadProgram("");
    imagesAndShapes = new QuadProgram("#define SHAPES");
    ring = new InstanceRing(GL.getCapabilities().GL_ARB_buffer_storage);
    frame = new Framebuffer(new TextureArray(bindContext, 1, 1));
  }

  @Override
  public int maxSide() {
    return maxSide;
  }

  @Override
  public Texture newTexture(int width, int height) {
    return new TextureArray(bindContext, width, height);
  }

  @Override
  public void clear(int width, int height, Color background) {
    bindContext.run();
    if (!frame.hasSize(width, height)) {
      if (Math.max(width, height) > maxSide) {
        throw new IllegalStateException(
            "this driver allows at most " + maxSide + " pixels a side.");
      }
      Framebuffer old = frame;
      frame = new Framebuffer(new TextureArray(bindContext, width, height));
      old.close();
    }
    float alpha = background.alpha();
    frame.bind();
    glDisable(GL_SCISSOR_TEST);
    glClearColor(
        background.red() * alpha, background.green() * alpha, background.blue() * alpha, alpha);
    glClear(GL_COLOR_BUFFER_BIT);
  }

  @Override
  public void setView(View next) {
    view.set(next);
  }

  @Override
  public IntBuffer map() {
    bindContext.run();
    return ring.map();
  }

  @Override
  public void draw(Material material, int quads, boolean shapes) {
    bindContext.run();
    frame.bind();
    glViewport(view.x, view.y, view.width, view.height);
    glScissor(view.x, view.y, view.width, view.height);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glActiveTexture(GL_TEXTURE0);
    (shapes ? imagesAndShapes : imagesOnly).use(view, (TextureArray) material.texture());
    ring.draw(quads);
  }

  /** Copies the frame to the back buffer of the context's window. */
  public void copyToWindow() {
    bindContext.run();
    frame.copyToWindow();
  }

  /** Returns the frame as it stands, with straight alpha. */
  public Pixels read() {
    bindContext.run();
    return frame.read();
  }

  /** Waits until the driver has drawn all that it was given. */
  public void finish() {
    bindContext.run();
    glFinish();
  }

  @Override
  public void close() {
    finish();
    ring.close();
    imagesOnly.close();
    imagesAndShapes.close();
    frame.close();
  }
}
