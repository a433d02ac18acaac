/**
 * The small programs that the manual quotes. Each public class with a {@code main} method runs by
 * its name in kebab case:
 *
 * <pre>java -jar docs/examples/target/examples.jar first-program</pre>
 */
@NullMarked
package dev.bough.examples;

import org.jspecify.annotations.NullMarked;
