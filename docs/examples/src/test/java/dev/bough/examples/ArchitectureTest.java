package dev.bough.examples;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String PHYSICS = "dev.bough.physics..";
  private static final String RENDER = "dev.bough.render..";
  private static final String JBOX2D = "org.jbox2d..";
  private static final String LWJGL = "org.lwjgl..";

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.bough");

  @Test
  void coreKnowsNothingOfPhysicsOrDevices() {
    forbid("dev.bough.core..", PHYSICS, JBOX2D, RENDER, LWJGL);
  }

  @Test
  void physicsKnowsNothingOfRendering() {
    forbid(PHYSICS, RENDER, LWJGL);
  }

  @Test
  void renderingKnowsNothingOfPhysics() {
    forbid(RENDER, PHYSICS, JBOX2D);
  }

  @Test
  void samplesUseOnlyThePublicApi() {
    forbid("dev.bough.fruitcatch..", "dev.bough..internal..", JBOX2D, LWJGL);
    forbid("dev.bough.examples..", "dev.bough..internal..");
  }

  @Test
  void theModelOfFruitCatchKnowsNothingOfRenderingOrPhysics() {
    forbid(
        "dev.bough.fruitcatch.model..",
        PHYSICS,
        RENDER,
        "dev.bough.fruitcatch.view..",
        "dev.bough.fruitcatch.bodies..");
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.bough.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void everyStaticFieldIsFinal() {
    fields().that().areStatic().should().beFinal().check(CLASSES);
  }

  private static void forbid(String inside, String... dependencies) {
    noClasses()
        .that()
        .resideInAPackage(inside)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(dependencies)
        .check(CLASSES);
  }
}
