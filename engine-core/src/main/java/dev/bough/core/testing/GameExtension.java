package dev.bough.core.testing;

import java.lang.reflect.Method;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.Store;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;

/**
 * Gives each JUnit 5 test a headless {@link TestGame} of its own as a parameter, the same one that
 * its {@code @BeforeEach} and {@code @AfterEach} methods get, and closes it afterwards. A failure
 * gets a {@linkplain TestGame#describe description of the game} as a suppressed exception.
 */
public final class GameExtension
    implements ParameterResolver, TestExecutionExceptionHandler, AfterEachCallback {
  /** JUnit calls this. */
  public GameExtension() {}

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == TestGame.class;
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    if (context.getTestMethod().isEmpty()
        || !(parameter.getDeclaringExecutable() instanceof Method)) {
      throw new ParameterResolutionException(
          "A TestGame belongs to one test. Take it in the test or in a @BeforeEach method.");
    }
    return storeOf(context).getOrComputeIfAbsent(TestGame.class, unused -> new TestGame());
  }

  @Override
  public void handleTestExecutionException(ExtensionContext context, Throwable failure)
      throws Throwable {
    TestGame game = storeOf(context).get(TestGame.class, TestGame.class);
    if (game != null && !(failure instanceof GameFailure)) {
      failure.addSuppressed(GameFailure.note(game.describe()));
    }
    throw failure;
  }

  @Override
  public void afterEach(ExtensionContext context) {
    TestGame game = storeOf(context).remove(TestGame.class, TestGame.class);
    if (game != null) {
      game.close();
    }
  }

  private static Store storeOf(ExtensionContext context) {
    return context.getStore(Namespace.create(GameExtension.class));
  }
}
