/**
 * Fruit Catch, the sample game: its command line.
 *
 * <pre>java -jar fruitcatch.jar --headless --autoplay --ticks 3000 --trace</pre>
 */
@NullMarked
package dev.bough.fruitcatch;

import org.jspecify.annotations.NullMarked;
