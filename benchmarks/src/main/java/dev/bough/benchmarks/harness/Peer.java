package dev.bough.benchmarks.harness;

import java.util.function.Function;

/**
 * What Bough is compared with: another engine, or a baseline such as Bough's own tick.
 *
 * @param name the value of the {@code peer} column
 * @param build makes the side
 */
public record Peer(String name, Function<Layout, Side> build) {}
