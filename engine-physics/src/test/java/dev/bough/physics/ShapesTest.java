package dev.bough.physics;

import static dev.bough.physics.Lab.x;
import static dev.bough.physics.Lab.y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.bough.core.math.Trig;
import dev.bough.core.scene.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapesTest {
  private final Lab lab = new Lab();

  @Test
  void aConcavePolygonKeepsItsAreaAndItsNotch() {
    Body l = lab.put(0, 0, Body.dynamic().polygon(0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2));
    assertThat(l.mass()).isCloseTo(3, within(1e-5f));
    l.type(BodyType.FIXED);
    Body ball = lab.put(1.5f, 3, Body.dynamic().circle(0.25f));
    lab.run(2);
    assertThat(y(ball)).isCloseTo(1.25f, within(0.005f));
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 8, 9, 50, 1000})
  void starsOfAnyNumberOfPointsHaveTheAreaOfTheirOutline(int points) {
    Random random = new Random(points);
    for (float roughness : new float[] {0, 4}) {
      float[] xy = new float[2 * points];
      for (int i = 0; i < points; i++) {
        float radius = 5 + roughness * random.nextFloat();
        xy[2 * i] = radius * Trig.cos(-Trig.TAU * i / points);
        xy[2 * i + 1] = radius * Trig.sin(-Trig.TAU * i / points);
      }
      float area = 0;
      for (int i = 0; i < xy.length; i += 2) {
        area -= (xy[i] * xy[(i + 3) % xy.length] - xy[i + 1] * xy[(i + 2) % xy.length]) / 2;
      }
      assertThat(lab.put(0, 0, Body.dynamic().polygon(xy)).mass())
          .isCloseTo(area, withinPercentage(0.01));
    }
  }

  @Test
  void polygonsWithNoAreaOrACrossingOutlineAreRefusedNamingTheNode() {
    Body body = lab.put("rock", 0, 0, Body.dynamic());
    assertThatThrownBy(() -> body.polygon(0, 0, 1, 0))
        .hasMessageContainingAll("/rock", "2 distinct points");
    assertThatThrownBy(() -> body.polygon(0, 0, 1, 0, 2, 0))
        .hasMessageContainingAll("/rock", "no area");
    assertThatThrownBy(() -> body.polygon(0, 0, 2, 2, 2, 0, 0, 2))
        .hasMessageContainingAll("/rock", "(1.0, 1.0)");
    assertThatThrownBy(() -> body.polygon(0, 0, 1, 0, 1))
        .hasMessageContainingAll("/rock", "5 numbers");
    assertThatThrownBy(() -> body.chain(1, 1, 1, 1)).hasMessageContainingAll("/rock", "1 distinct");
    assertThat(body.colliders()).isEmpty();
  }

  @Test
  void badNumbersAreRefusedNamingTheNodeAndHarmNothing() {
    lab.floor();
    Body body = lab.put("rock", 0, 0.5f, Body.dynamic().box(1, 1));
    Body other = lab.crate(10, 0.5f);
    lab.scene.tick();
    for (float bad : new float[] {Float.NaN, Float.POSITIVE_INFINITY}) {
      List<Runnable> calls =
          List.of(
              () -> body.velocity(bad, 0),
              () -> body.spin(bad),
              () -> body.applyForce(0, bad),
              () -> body.applyImpulse(1, 1, bad, 0),
              () -> body.applyTorque(bad),
              () -> body.circle(bad),
              () -> body.circle(0),
              () -> body.box(1, -1),
              () -> body.capsule(0, 1),
              () -> body.polygon(0, 0, 1, 0, bad, 1),
              () -> body.density(0),
              () -> body.mass(bad),
              () -> body.friction(-1),
              () -> body.bounce(bad),
              () -> body.damping(0, bad),
              () -> body.gravityScale(bad),
              () -> body.teleport(0, bad),
              () -> body.colliders().get(0).at(bad, 0));
      for (Runnable call : calls) {
        assertThatThrownBy(call::run)
            .isInstanceOf(IllegalArgumentException.class)
            .hasMessageContaining("/rock");
      }
    }
    lab.run(1);
    assertThat(y(body)).isCloseTo(0.5f, within(0.005f));
    assertThat(y(other)).isCloseTo(0.5f, within(0.005f));
  }

  @Test
  void repeatedPointsOfChainsAndLoopsAreDropped() {
    lab.put(0, 0, Body.fixed().chain(0, 0, 1, 0, 1, 0, 2, 0).loop(5, 0, 7, 0, 7, 4, 5, 4, 5, 0));
    Body onChain = lab.crate(1, 2);
    Body inLoop = lab.crate(6, 2);
    lab.run(2);
    assertThat(y(onChain)).isCloseTo(0.5f, within(0.005f));
    assertThat(y(inLoop)).isCloseTo(0.5f, within(0.005f));
  }

  @Test
  void aDynamicChainFallsThroughAFixedOneButLandsOnABox() {
    lab.put(0, 0, Body.fixed().chain(-5, 0, 5, 0));
    lab.put(0, -3.5f, Body.fixed().box(10, 1));
    Body edge = lab.put(0, 1, Body.dynamic().chain(-1, 0, 1, 0));
    lab.run(2);
    assertThat(y(edge)).isCloseTo(-3, within(0.01f));
  }

  @Test
  void aBoxRestsOnTheVeryEdgeOfAChainPlateau() {
    lab.put(0, 0, Body.fixed().loop(0, 0, 0, -5, 5, -5, 5, 0));
    Body box = lab.crate(0.1f, 2);
    Body diamond =
        lab.put(2.5f, 2, Body.dynamic().polygon(0, -1, 0.5f, 0, 0, 1, -0.5f, 0).fixedRotation());
    lab.put(0, 0, Body.fixed().chain(10, 0, 12, 0, 14, 0));
    Body onAJoin =
        lab.put(12, 2, Body.dynamic().polygon(0, -1, 0.5f, 0, 0, 1, -0.5f, 0).fixedRotation());
    lab.run(2);
    assertThat(x(box)).isCloseTo(0.1f, within(0.01f));
    assertThat(y(box)).isCloseTo(0.5f, within(0.005f));
    assertThat(y(diamond)).isCloseTo(1, within(0.005f));
    assertThat(y(onAJoin)).isCloseTo(1, within(0.005f));
  }

  @Test
  void aCapsuleHasTheMassOfItsPartsAndRestsOnItsSideOrItsEnd() {
    lab.floor();
    Body lying = lab.put(0, 1, Body.dynamic().capsule(3, 1));
    Body standing = lab.put(5, 2, Body.dynamic().capsule(1, 3).fixedRotation());
    Body stacked = lab.put(5, 6, Body.dynamic().capsule(1, 3).fixedRotation());
    assertThat(lying.mass()).isCloseTo(2 + Trig.PI / 4, within(1e-5f));
    lab.run(3);
    assertThat(y(lying)).isCloseTo(0.5f, within(0.005f));
    assertThat(y(standing)).isCloseTo(1.5f, within(0.005f));
    assertThat(y(stacked)).isCloseTo(4.5f, within(0.005f));
  }

  @Test
  void severalShapesTurnAboutTheirCommonCentre() {
    Lab space = new Lab(0);
    Body hammer =
        Body.dynamic().box(1, 1).add(Collider.box(1, 1).at(4, 0).density(3)).spin(Trig.PI);
    space.put(0, 0, hammer).add(Collider.circle(9).sensor());
    assertThat(hammer.mass()).isCloseTo(4, within(1e-5f));
    assertThat(hammer.inertia()).isCloseTo(4 / 6f + 9 + 3, within(1e-4f));
    space.run(1);
    assertThat(x(hammer)).isCloseTo(6, within(1e-3f));
  }

  @Test
  void shapesFollowTheScaleOfTheirNodeAndItsAncestors() {
    lab.floor();
    Node parent = lab.scene.spawn("parent");
    parent.transform().setScale(2);
    Body box = Body.dynamic().box(1, 1);
    parent.spawn().at(0, 1).add(box);
    lab.run(2);
    assertThat(y(box)).isCloseTo(1, within(0.005f));
    box.node().transform().setScale(-2, 0.5f);
    lab.run(2);
    assertThat(y(box)).isCloseTo(0.5f, within(0.005f));
    assertThat(box.mass()).isCloseTo(4, within(1e-4f));
  }

  @Test
  void aBodyCanGrowFromAScaleOfZeroWithOneContactEvent() {
    lab.floor();
    List<String> events = new ArrayList<>();
    lab.physics.onContactBegin(contact -> events.add("begin"));
    lab.physics.onContactEnd(contact -> events.add("end"));
    Body box = lab.crate(0, 0);
    for (int i = 0; i <= 60; i++) {
      box.node().transform().setScale(i / 60f);
      lab.scene.tick();
    }
    lab.run(1);
    assertThat(y(box)).isCloseTo(0.5f, within(0.005f));
    assertThat(events).containsExactly("begin");
  }

  @Test
  void shapesAndTypesChangeWhileABodyLives() {
    lab.floor();
    Collider leg = Collider.box(1, 2).at(0, -1.5f);
    Body body = lab.put(0, 2.5f, Body.dynamic().box(1, 1).add(leg));
    lab.run(1);
    assertThat(y(body)).isCloseTo(2.5f, within(0.005f));
    body.type(BodyType.FIXED).remove(leg);
    lab.run(1);
    assertThat(y(body)).isCloseTo(2.5f, within(0.005f));
    body.type(BodyType.DYNAMIC);
    lab.run(2);
    assertThat(y(body)).isCloseTo(0.5f, within(0.005f));
    body.circle(1);
    lab.run(2);
    assertThat(y(body)).isCloseTo(1, within(0.005f));
  }

  @Test
  void contactsBeginExactlyWhereJbox2dFindsAnOverlap() {
    Random random = new Random(4);
    Lab space = new Lab(0);
    Set<Node> touched = new HashSet<>();
    space.physics.onContactBegin(
        contact -> touched.addAll(List.of(contact.nodeA(), contact.nodeB())));
    Map<Node, Boolean> expected = new LinkedHashMap<>();
    Hits hits = new Hits();
    for (int i = 0; i < 6000; i++) {
      float x = 6 * (i % 80);
      int y = 6 * (i / 80);
      Body wall =
          i % 6 == 5
              ? Body.fixed().chain(-1, 0, 0, 0.3f, 1, 0)
              : Scenes.shaped(Body.fixed(), i % 6);
      space.put(x, y, wall).node().transform().setRotation(random.nextFloat(7));
      x += random.nextFloat(-0.9f, 0.9f);
      float at = y + random.nextFloat(-0.9f, 0.9f);
      float angle = random.nextFloat(7);
      int kind = random.nextInt(3);
      boolean surely =
          !space.physics.queries().overlapping(probe(kind, -0.012f), x, at, angle, hits).isEmpty();
      boolean maybe =
          !space.physics.queries().overlapping(probe(kind, 0.012f), x, at, angle, hits).isEmpty();
      Node node =
          space
              .put(i % 6 + "-" + kind + "-" + surely, x, at, Body.dynamic().add(probe(kind, 0)))
              .node();
      node.transform().setRotation(angle);
      if (surely == maybe) {
        expected.put(node, surely);
      }
    }
    space.scene.tick();
    assertThat(expected.values().stream().filter(overlaps -> overlaps).count())
        .isBetween(2000L, 5000L);
    assertThat(
            expected.keySet().stream().filter(node -> touched.contains(node) != expected.get(node)))
        .isEmpty();
  }

  private static Collider probe(int kind, float margin) {
    return switch (kind) {
      case 0 -> Collider.circle(0.3f + margin);
      case 1 -> Collider.box(1 + 2 * margin, 0.3f + 2 * margin);
      default -> Collider.capsule(1.2f + 2 * margin, 0.3f + 2 * margin);
    };
  }

  @Test
  void aSpeckFarFromItsNodesOriginHarmsNothing() {
    lab.floor().add(Collider.box(0.01f, 0.01f).at(900_000, 900_000));
    Body crate = lab.crate(0, 0.5f).add(Collider.box(0.01f, 0.01f).at(900_000, 900_000));
    lab.run(1);
    assertThat(y(crate)).isCloseTo(0.5f, within(0.005f));
  }

  @Test
  void mixedShapesComeToRestInABowl() {
    List<Body> bodies = Scenes.bowl(lab, 120);
    lab.run(8);
    assertThat(bodies).allMatch(body -> y(body) > 0 && y(body) < 12 && Math.abs(x(body)) < 11);
  }
}
