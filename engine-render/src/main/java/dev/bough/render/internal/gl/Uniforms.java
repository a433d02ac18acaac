package dev.bough.render.internal.gl;

import static java.util.stream.Collectors.toSet;
import static org.lwjgl.opengl.GL33C.*;

import dev.bough.core.asset.AssetException;
import dev.bough.render.effect.Shader;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.lwjgl.system.MemoryStack;

/**
 * The uniforms that a user's file declares. Several Shaders may share the program, so every one is
 * sent for each draw call, with the file's own value where the Shader has none.
 */
final class Uniforms {
  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final Map<Integer, Integer> SIZES =
      Map.of(
          GL_FLOAT, 1, GL_INT, 1, GL_BOOL, 1, GL_FLOAT_VEC2, 2, GL_FLOAT_VEC3, 3, GL_FLOAT_VEC4, 4);

  private static final class Slot {
    final float[] initial = new float[4];
    final float[] next = new float[4];
    int location;
    int type;
    int size;
  }

  private final List<Slot> slots = new ArrayList<>();
  private final Map<String, Slot> byName = new HashMap<>();
  private final Set<String> words;
  private final boolean strict;

  Uniforms(int program, String source, boolean strict) {
    this.strict = strict;
    words = WORD.matcher(source).results().map(MatchResult::group).collect(toSet());
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer length = stack.mallocInt(1);
      IntBuffer type = stack.mallocInt(1);
      for (int i = 0; i < glGetProgrami(program, GL_ACTIVE_UNIFORMS); i++) {
        String name = glGetActiveUniform(program, i, length, type);
        if (!name.startsWith(QuadProgram.PREFIX)) {
          add(program, name.replace("[0]", ""), length.get(0) == 1 ? type.get(0) : GL_NONE);
        }
      }
    }
  }

  void send(Shader shader, float seconds) {
    for (int i = 0; i < slots.size(); i++) {
      System.arraycopy(slots.get(i).initial, 0, slots.get(i).next, 0, 4);
    }
    Slot time = byName.get("time");
    if (time != null) {
      time.next[0] = seconds;
    }
    for (int i = 0; i < shader.uniformCount(); i++) {
      take(shader, shader.uniform(i));
    }
    for (int i = 0; i < slots.size(); i++) {
      send(slots.get(i));
    }
  }

  private static void send(Slot slot) {
    float[] value = slot.next;
    switch (slot.type) {
      case GL_INT -> glUniform1i(slot.location, Math.round(value[0]));
      case GL_FLOAT_VEC2 -> glUniform2f(slot.location, value[0], value[1]);
      case GL_FLOAT_VEC3 -> glUniform3f(slot.location, value[0], value[1], value[2]);
      case GL_FLOAT_VEC4 -> glUniform4f(slot.location, value[0], value[1], value[2], value[3]);
      default -> glUniform1f(slot.location, value[0]);
    }
  }

  private void add(int program, String name, int type) {
    Slot slot = new Slot();
    slot.location = glGetUniformLocation(program, name);
    slot.type = type;
    slot.size = slot.location < 0 ? 0 : SIZES.getOrDefault(type, 0);
    byName.put(name, slot);
    if (slot.size > 0) {
      glGetUniformfv(program, slot.location, slot.initial);
      slots.add(slot);
    }
  }

  private void take(Shader shader, Shader.Uniform uniform) {
    Slot slot = byName.get(uniform.name());
    if (slot != null && slot.size == uniform.size()) {
      for (int i = 0; i < slot.size; i++) {
        slot.next[i] = uniform.get(i);
      }
    } else if (strict && slot != null) {
      String rule =
          slot.size == 0
              ? "only float, int, bool, vec2, vec3 and vec4 can be set"
              : "it takes " + slot.size + " number(s)";
      throw new AssetException(shader.file(), "cannot set " + uniform + ": " + rule + ".");
    } else if (strict && !words.contains(uniform.name())) {
      // A driver drops a uniform that is declared and not used, and that is no mistake.
      throw new AssetException(
          shader.file(), "declares no uniform \"" + uniform.name() + "\". Check the spelling.");
    }
  }
}
