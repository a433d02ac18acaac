/** Very many things at once, on column components. */
@NullMarked
package dev.bough.examples.bulk;

import org.jspecify.annotations.NullMarked;
