package dev.bough.render.internal.gl;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShaderLogTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "0:3(1): warning: unused\n0:12(5): error: no such name\n0:13(1): error: another\n",
        "0:12(1): preprocessor error: no such name",
        "0(3) : warning C7050: unused\n0(12) : error C1008: no such name\n",
        "Fragment shader failed to compile with the following errors:\r\n"
            + "ERROR: 0:12: error(#143) no such name\r\nERROR: error(#273) 1 compilation errors.",
        "WARNING: 0:3: unused\nERROR: 0:12: no such name \n"
      })
  void theFirstErrorIsFoundInEachDriversWording(String log) {
    assertThat(ShaderLog.parse(log)).isEqualTo(new ShaderLog(12, "no such name"));
  }

  @Test
  void nvidiasErrorForAnUnfinishedFileIsPutAtItsEnd() {
    String log = "(0) : error C0000: syntax error, unexpected $end at token \"<EOF>\"";

    assertThat(ShaderLog.parse(log).line()).isEqualTo(Integer.MAX_VALUE);
  }

  @Test
  void anUnknownWordingIsKeptWholeOnOneLine() {
    assertThat(ShaderLog.parse("It\nbroke.\n")).isEqualTo(new ShaderLog(0, "It broke."));
  }
}
