package dev.bough.render.internal.gl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.opengl.GL33C.*;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.render.effect.Shader;
import dev.bough.render.internal.quad.View;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A user's shader file, linked with the quad program. The file is a shader object of its own, so
 * that all errors in it are its own, and its lines are counted here: drivers differ over #line.
 */
final class UserProgram implements AutoCloseable {
  private static final String PRELUDE =
      "#version 330 core\nvec4 picture(vec2 uv); vec2 pictureSize();\n";
  private static final int PRELUDE_LINES = 2;

  // Some drivers refuse other characters even in a comment.
  private static final Pattern NOT_GLSL = Pattern.compile("^\\s*#\\s*version.*|[^\\t -~]");

  private final QuadProgram program;
  private final Uniforms uniforms;

  /**
   * Compiles a file.
   *
   * @param strict whether to refuse values that fit no uniform, which an edit may have removed
   */
  UserProgram(AssetFile file, boolean strict) {
    List<String> lines =
        new String(file.readBytes(), UTF_8)
            .replace("\uFEFF", "")
            .lines()
            .map(line -> NOT_GLSL.matcher(line).replaceAll(" "))
            .toList();
    String source = String.join("\n", lines);
    int shader = glCreateShader(GL_FRAGMENT_SHADER);
    try {
      glShaderSource(shader, PRELUDE + source + "\n");
      glCompileShader(shader);
      if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
        ShaderLog error = ShaderLog.parse(glGetShaderInfoLog(shader));
        int line = Math.min(error.line() - PRELUDE_LINES, lines.size());
        throw line > 0
            ? new AssetException(file, line, error.message())
            : new AssetException(file, error.message());
      }
      program = link(file, shader);
    } finally {
      glDeleteShader(shader);
    }
    uniforms = new Uniforms(program.id, source, strict);
  }

  void use(View view, TextureArray texture, Shader values, float seconds) {
    program.use(view, texture);
    uniforms.send(values, seconds);
  }

  @Override
  public void close() {
    program.close();
  }

  private static QuadProgram link(AssetFile file, int shader) {
    try {
      return new QuadProgram(List.of("SHAPES", "SMOOTHING", "USER_SHADER"), shader);
    } catch (IllegalStateException e) {
      throw new AssetException(
          file,
          "must define vec4 shade(vec2 uv), and no main, in or out (" + e.getMessage() + ").",
          e);
    }
  }
}
