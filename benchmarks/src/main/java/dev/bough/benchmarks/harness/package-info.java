/**
 * What a workload is made of. A class marked {@code @AutoService(Workload.class)} is found by the
 * command line, and names one {@link dev.bough.benchmarks.harness.Side} per engine:
 *
 * <pre>{@code
 * public Side engine(Layout layout) {
 *   return new BoughMove(layout);
 * }
 *
 * public List<Peer> peers() {
 *   return List.of(new Peer("artemis", ArtemisMove::new));
 * }
 * }</pre>
 */
@NullMarked
package dev.bough.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
