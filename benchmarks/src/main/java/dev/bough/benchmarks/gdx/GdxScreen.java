package dev.bough.benchmarks.gdx;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Files;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxNativesLoader;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.bough.benchmarks.art.Art;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Starts libGDX's graphics without the window that its desktop backend insists on. */
public final class GdxScreen {
  /** The most that SpriteBatch allows. Its default of 1,000 makes eight times the draw calls. */
  private static final int BATCH_SIZE = 8191;

  private final @Nullable StubGl stub;
  private final SpriteBatch batch;

  private GdxScreen(GL30 gl, @Nullable StubGl stub) {
    this.stub = stub;
    install(gl);
    batch = new SpriteBatch(BATCH_SIZE);
  }

  private static void install(GL30 gl) {
    GdxNativesLoader.load();
    Gdx.gl = gl;
    Gdx.gl20 = gl;
    Gdx.gl30 = gl;
    // libGDX only uses the application as a key in its maps of textures, meshes and shaders.
    Gdx.app =
        proxy(
            Application.class,
            (self, method, args) ->
                method.getName().equals("hashCode") ? (Object) 0 : (Object) (self == args[0]));
    Gdx.files = new Lwjgl3Files();
    Map<String, Object> answers =
        Map.of("getWidth", Art.WIDTH, "getHeight", Art.HEIGHT, "supportsExtension", false);
    Gdx.graphics = proxy(Graphics.class, (self, method, args) -> answers.get(method.getName()));
    // The stock shader is in a dialect that a core profile does not take.
    ShaderProgram.prependVertexCode = "#version 140\n#define varying out\n#define attribute in\n";
    ShaderProgram.prependFragmentCode =
        """
        #version 140
        #define varying in
        #define texture2D texture
        #define gl_FragColor fragColor
        out vec4 fragColor;
        """;
  }

  /** Draws into this thread's current GL context, through libGDX's own desktop binding. */
  public static GdxScreen onCurrentContext() {
    try {
      Constructor<?> binding =
          Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL30").getDeclaredConstructor();
      binding.setAccessible(true);
      GL30 gl = (GL30) binding.newInstance();
      gl.glViewport(0, 0, Art.WIDTH, Art.HEIGHT);
      return new GdxScreen(gl, null);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("This libGDX has moved its desktop GL binding.", e);
    }
  }

  /** Fills SpriteBatch's native vertex buffer, and stops there. */
  public static GdxScreen stubbed() {
    StubGl stub = new StubGl();
    return new GdxScreen(proxy(GL30.class, stub), stub);
  }

  /**
   * Shows an area of this size in metres, centred on the origin. Offscreen has its top row first.
   */
  public void show(float width, float height) {
    batch.getProjectionMatrix().setToOrtho2D(-width / 2, height / 2, width, -height);
  }

  /** Returns the batch, which draws between {@link #begin} and {@link #end}. */
  public SpriteBatch batch() {
    return batch;
  }

  /** Clears the screen and starts the batch. */
  public void begin() {
    ScreenUtils.clear(0, 0, 0, 1);
    batch.begin();
  }

  /** Ends the batch. */
  public void end() {
    batch.end();
  }

  /** Returns how many sprites reached the stub's draw calls in the last frame. */
  public int stubbedSprites() {
    if (stub == null) {
      throw new IllegalStateException("Only a stubbed screen counts its sprites.");
    }
    return stub.sprites;
  }

  /** Uploads some of the images side by side in one texture. */
  public TextureRegion[] atlas(int firstImage, int count) {
    int size = Art.IMAGE_SIZE;
    Pixmap page = new Pixmap(count * size, size, Pixmap.Format.RGBA8888);
    page.setBlending(Pixmap.Blending.None);
    for (int i = 0; i < count; i++) {
      int[] rgba = Art.pixels(firstImage + i).rgba();
      for (int at = 0; at < rgba.length; at++) {
        page.drawPixel(i * size + at % size, at / size, rgba[at]);
      }
    }
    Texture texture = new Texture(page);
    texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
    page.dispose();
    return TextureRegion.split(texture, size, size)[0];
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
