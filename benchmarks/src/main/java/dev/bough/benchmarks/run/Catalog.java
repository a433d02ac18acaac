package dev.bough.benchmarks.run;

import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Peer;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Workload;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceLoader;

/** Finds workloads and their sides by name. */
final class Catalog implements Iterable<String> {
  /** The name of Bough's own side. */
  static final String ENGINE = "bough";

  private final List<Workload> workloads =
      ServiceLoader.load(Workload.class).stream()
          .map(ServiceLoader.Provider::get)
          .sorted(Comparator.comparing(Workload::name))
          .toList();

  List<String> names() {
    return workloads.stream().map(Workload::name).toList();
  }

  List<String> peerNames() {
    return workloads.stream()
        .flatMap(workload -> workload.peers().stream())
        .map(Peer::name)
        .distinct()
        .sorted()
        .toList();
  }

  Workload workload(String name) {
    return workloads.get(names().indexOf(name));
  }

  static Side build(Workload workload, String side, Layout layout) {
    if (side.equals(ENGINE)) {
      return workload.engine(layout);
    }
    Peer peer =
        workload.peers().stream().filter(p -> p.name().equals(side)).findAny().orElseThrow();
    return peer.build().apply(layout);
  }

  /** Lists the workloads' names, for the help text. */
  @Override
  public Iterator<String> iterator() {
    return names().iterator();
  }
}
