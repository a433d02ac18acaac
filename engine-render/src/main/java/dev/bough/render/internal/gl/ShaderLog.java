package dev.bough.render.internal.gl;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The first error in a driver's compile log.
 *
 * @param line its line in the text that was compiled, the largest int for its end, or 0 if the log
 *     gives none
 */
record ShaderLog(int line, String message) {
  private static final List<Pattern> ERRORS =
      List.of(
          // Mesa: 0:12(5): error: ...
          Pattern.compile("\\d+:(\\d{1,9})\\(\\d+\\): (?:preprocessor )?error: (.*)"),
          // NVIDIA: 0(12) : error C1008: ...
          Pattern.compile("\\d+\\((\\d{1,9})\\) ?: (?:fatal )?error \\w+: (.*)"),
          // AMD, Intel and Apple: ERROR: 0:12: ...
          Pattern.compile("ERROR: \\d+:(\\d{1,9}): (?:error\\(#\\d+\\) )?(.*)"));

  // NVIDIA gives no line for text that ends too soon.
  private static final Pattern AT_THE_END = Pattern.compile("\\(0\\) : error \\w+: (.*<EOF>.*)");

  static ShaderLog parse(String log) {
    for (Pattern wording : ERRORS) {
      Matcher error = wording.matcher(log);
      if (error.find()) {
        return new ShaderLog(Integer.parseInt(error.group(1)), error.group(2).strip());
      }
    }
    Matcher atTheEnd = AT_THE_END.matcher(log);
    if (atTheEnd.find()) {
      return new ShaderLog(Integer.MAX_VALUE, atTheEnd.group(1).strip());
    }
    return new ShaderLog(0, log.strip().replaceAll("\\s+", " "));
  }
}
