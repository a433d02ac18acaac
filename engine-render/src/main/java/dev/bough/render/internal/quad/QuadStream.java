package dev.bough.render.internal.quad;

import dev.bough.core.asset.AssetFile;
import dev.bough.render.effect.Blend;
import dev.bough.render.effect.Shader;
import dev.bough.render.image.Color;
import dev.bough.render.image.Image;
import dev.bough.render.image.Pixels;
import dev.bough.render.image.RenderTarget;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Carries quads to a device in the order given, in as few draw calls as their materials allow.
 *
 * <p>Mapped memory is only quick to write in long sequential copies, so single quads and short runs
 * gather in a small array first, and long runs go straight through.
 */
public final class QuadStream {
  private static final int STAGED_INTS = 256 * Quad.INTS;
  private static final int LONG_RUN_INTS = 8 * Quad.INTS;

  final Materials materials = new Materials();

  private final Device device;
  private final Atlas atlas;
  private final int[] staging = new int[STAGED_INTS];
  // The start and the end of each run of lasting quads that has not been copied yet.
  private final int[] lastingRuns = new int[512];
  private final Set<AssetFile> shaderFiles = new LinkedHashSet<>();
  private final List<Texture> clearedTargets = new ArrayList<>();
  private @Nullable Texture target;
  private Blend blend = Blend.NORMAL;
  private @Nullable Shader shader;
  private int staged;
  private int[] lasting = {};
  private int lastingInts;
  private int lastingEnd = -1;
  private @Nullable IntBuffer mapped;
  private int batched;
  private int material;
  private int styles;
  private int quadCount;
  private int drawCalls;

  /** Makes a stream, and the atlas whose images its quads show. */
  public QuadStream(Device device) {
    this.device = device;
    atlas = new Atlas(device, materials);
  }

  /** Returns the atlas. */
  public Atlas atlas() {
    return atlas;
  }

  /** Starts a frame of the given size in pixels. */
  public void begin(int width, int height, Color background) {
    flush();
    quadCount = 0;
    drawCalls = 0;
    clearedTargets.clear();
    atlas.sweep();
    device.clear(width, height, background);
  }

  /** Sets the seconds that users' shaders are told. */
  public void setTime(float seconds) {
    device.setTime(seconds);
  }

  /**
   * Sends the quads that follow to a target, or for null to the frame. A target is made transparent
   * the first time in each frame.
   */
  public void setTarget(@Nullable Image picture) {
    try {
      flush();
    } finally {
      target = picture == null ? null : atlas.textureOf(atlas.place(picture));
      device.setTarget(target);
    }
    if (target != null && !clearedTargets.contains(target)) {
      clearedTargets.add(target);
      target.clear();
    }
  }

  /** Returns what was last drawn on a target. */
  public Pixels read(RenderTarget picture) {
    flush();
    return atlas.textureOf(atlas.place(picture.image())).read();
  }

  /** Sets the blend mode and the shader of the quads that follow and do not name their own. */
  public void setLook(Blend nextBlend, @Nullable Shader nextShader) {
    if (nextBlend != blend || !Objects.equals(nextShader, shader)) {
      load(nextShader);
      try {
        flush();
      } finally {
        blend = nextBlend;
        shader = nextShader;
      }
    }
  }

  /** Returns a quad's style, naming a blend mode and a shader too. It lasts for one generation. */
  public int styleWith(int style, Blend ownBlend, @Nullable Shader ownShader) {
    load(ownShader);
    Texture texture = materials.get(style >>> Quad.MATERIAL_SHIFT).texture();
    int flags = style & Quad.FLAGS;
    return flags | materials.indexOf(texture, ownBlend, ownShader) << Quad.MATERIAL_SHIFT;
  }

  /** Compiles a shader's file, unless that has been done. */
  public void load(@Nullable Shader wanted) {
    if (wanted != null && !shaderFiles.contains(wanted.file())) {
      compile(wanted.file());
    }
  }

  /** Compiles a shader file afresh. */
  public void compile(AssetFile file) {
    device.compile(file);
    shaderFiles.add(file);
  }

  /** Returns the shader files that have been compiled. */
  public List<AssetFile> shaderFiles() {
    return List.copyOf(shaderFiles);
  }

  /** Sets the view of the quads that follow. */
  public void setView(View view) {
    flush();
    device.setView(view);
  }

  /** Adds the quad that starts at an index of an array. */
  public void add(int[] quads, int at) {
    add(quads, at, 1, quads[at + Quad.STYLE]);
  }

  /** Adds a run of quads that all have the material of one style, and no flag that it lacks. */
  public void add(int[] quads, int at, int count, int style) {
    use(style);
    copy(quads, at, count * Quad.INTS);
  }

  /**
   * As {@link #add(int[], int, int, int)}, for quads that will not change before the next {@link
   * #flush}. Runs of one array are copied later and together, so that the work between them keeps
   * its caches.
   */
  public void addLasting(int[] quads, int at, int count, int style) {
    if (quads != lasting
        || style >>> Quad.MATERIAL_SHIFT != material
        || lastingInts == lastingRuns.length) {
      use(style);
      lasting = quads;
    }
    // With no branch, since where a run ends is as good as random.
    int gap = at ^ lastingEnd;
    lastingRuns[lastingInts] = at;
    lastingInts += (gap | -gap) >> 31 & 2;
    lastingEnd = at + count * Quad.INTS;
    lastingRuns[lastingInts - 1] = lastingEnd;
    styles |= style;
  }

  /**
   * Returns where the next quads go, from the buffer's position up to its limit, for any threads to
   * fill by index with quads as for {@link #add(int[], int, int, int)}. {@link #filled} must
   * follow.
   */
  public IntBuffer room(int style) {
    use(style);
    sendStaged();
    return mapped();
  }

  /** Takes so many quads from the start of the {@link #room}. */
  public void filled(int count) {
    IntBuffer buffer = mapped();
    buffer.position(buffer.position() + count * Quad.INTS);
    batched += count * Quad.INTS;
    if (!buffer.hasRemaining()) {
      draw();
    }
  }

  /** Draws a kept list after all that has been added, sending it first if it has changed. */
  public void draw(KeptQuads kept) {
    if (kept.count == 0) {
      return;
    }
    flush();
    if (kept.buffer == null) {
      kept.buffer = device.newBuffer();
    }
    if (!kept.sent) {
      kept.buffer.write(kept.quads, kept.count);
      kept.sent = true;
    }
    for (int run = 0, first = 0; run < kept.runInts; first = kept.runs[run], run += 2) {
      styles = kept.runs[run + 1];
      material = styles >>> Quad.MATERIAL_SHIFT;
      drawCall(kept.runs[run] - first, kept.buffer, first);
    }
    styles = 0;
  }

  /** Draws all that has been added. */
  public void flush() {
    copyLasting();
    sendStaged();
    draw();
    styles = 0;
  }

  /** Frees the place of an image's source, once the quads that may show it are drawn. */
  public void unload(Image image) {
    flush();
    atlas.remove(image);
  }

  /** Returns how many quads have been drawn since the frame began. */
  public int quadCount() {
    return quadCount;
  }

  /** Returns how many draw calls have been made since the frame began. */
  public int drawCalls() {
    return drawCalls;
  }

  private void copyLasting() {
    int end = lastingInts;
    lastingInts = 0;
    lastingEnd = -1;
    for (int i = 0; i < end; i += 2) {
      copy(lasting, lastingRuns[i], lastingRuns[i + 1] - lastingRuns[i]);
    }
  }

  private void copy(int[] quads, int at, int length) {
    if (length >= LONG_RUN_INTS) {
      sendStaged();
      send(quads, at, length);
      return;
    }
    if (staged + length > STAGED_INTS) {
      sendStaged();
    }
    System.arraycopy(quads, at, staging, staged, length);
    staged += length;
  }

  private void use(int style) {
    copyLasting();
    if (style >>> Quad.MATERIAL_SHIFT != material) {
      flush();
      material = style >>> Quad.MATERIAL_SHIFT;
    }
    styles |= style;
  }

  private IntBuffer mapped() {
    if (mapped == null) {
      mapped = device.map();
    }
    return mapped;
  }

  private void sendStaged() {
    int length = staged;
    staged = 0;
    send(staging, 0, length);
  }

  private void send(int[] quads, int at, int length) {
    for (int sent = 0; sent < length; ) {
      IntBuffer buffer = mapped();
      int piece = Math.min(length - sent, buffer.remaining());
      buffer.put(buffer.position(), quads, at + sent, piece);
      sent += piece;
      filled(piece / Quad.INTS);
    }
  }

  private void draw() {
    if (mapped != null) {
      int quads = batched / Quad.INTS;
      mapped = null;
      batched = 0;
      drawCall(quads, null, 0);
    }
  }

  private void drawCall(int quads, @Nullable QuadBuffer buffer, int firstQuad) {
    Material own = materials.get(material);
    // What a texture shows while it is being drawn on is undefined, so such quads are left out.
    if (!own.texture().equals(target)) {
      quadCount += quads;
      drawCalls++;
      if (buffer != null) {
        device.readFrom(buffer, firstQuad);
      }
      device.draw(
          own.texture(),
          own.blend() != Blend.NORMAL ? own.blend() : blend,
          own.shader() != null ? own.shader() : shader,
          quads,
          styles);
    }
  }
}
