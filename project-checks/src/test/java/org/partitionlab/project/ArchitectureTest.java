package org.partitionlab.project;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** The rules of docs/architecture.adoc, held against the compiled classes. */
class ArchitectureTest {
    /** All that a module may use, whether its pom names it or Maven brings it along. Each may use lab-support. */
    private static final Map<String, Set<String>> MAY_USE = Map.ofEntries(
            Map.entry("support", Set.of()),
            Map.entry("layout", Set.of()),
            Map.entry("cluster", Set.of("layout")),
            Map.entry("shell", Set.of("layout", "cluster")),
            Map.entry("course", Set.of("layout", "cluster", "shell")),
            Map.entry("runner", Set.of("layout", "cluster", "shell", "course")),
            Map.entry("classroom", Set.of("layout", "cluster", "shell", "course", "runner")),
            Map.entry("rehearsal", Set.of("layout", "cluster")),
            Map.entry("matrix", Set.of("layout", "cluster", "shell", "course", "runner", "rehearsal")),
            Map.entry("handouts", Set.of("layout", "course", "runner", "rehearsal", "matrix")),
            Map.entry("planner", Set.of("layout")),
            Map.entry("live", Set.of("layout", "cluster")),
            Map.entry(
                    "cli",
                    Set.of(
                            "layout",
                            "cluster",
                            "shell",
                            "course",
                            "runner",
                            "classroom",
                            "rehearsal",
                            "matrix",
                            "handouts",
                            "planner",
                            "live")));

    static List<String> modules() {
        return Project.modules().stream()
                .map(name -> name.substring("lab-".length()))
                .toList();
    }

    private static String moduleOf(JavaClass type) {
        return type.getPackageName().startsWith("org.partitionlab.")
                ? type.getPackageName().split("\\.")[2]
                : "";
    }

    @ParameterizedTest
    @MethodSource("modules")
    void dependenciesPointOneWay(String module) {
        Set<String> allowed = new HashSet<>(MAY_USE.get(module));
        allowed.addAll(List.of("", "support", module));

        noClasses()
                .that()
                .resideInAPackage("org.partitionlab." + module + "..")
                .should()
                .dependOnClassesThat(describe("are in another module", type -> !allowed.contains(moduleOf(type))))
                .check(Project.CLASSES);
    }

    @Test
    void eachClassIsInItsOwnModulesPackage() {
        assertThat(Project.CLASSES)
                .allSatisfy(type -> assertThat(
                                type.getSource().orElseThrow().getUri().toString())
                        .contains("/lab-" + moduleOf(type) + "/target/"));
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("org.partitionlab.(**)").should().beFreeOfCycles().check(Project.CLASSES);
    }

    @Test
    void onlyCompatReachesPastKafkasStableApi() {
        Pattern unstable = Pattern.compile(
                "(kafka|scala)\\..*|org\\.apache\\.kafka\\.((?!clients\\.|common\\.).*|.*\\.internals\\..*)");

        noClasses()
                .that()
                .resideOutsideOfPackage("org.partitionlab.cluster.internal.compat")
                .should()
                .dependOnClassesThat(describe(
                        "are inside Kafka",
                        type -> unstable.matcher(type.getName()).matches()))
                .check(Project.CLASSES);
    }

    @Test
    void checkingAndApplyingAPlanNeedNoSolver() {
        noClasses()
                .that()
                .resideInAnyPackage("..planner.internal.check", "..planner.internal.live")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..planner.internal.solve", "..planner.internal.lint")
                .check(Project.CLASSES);
    }

    @Test
    void onlyTheCommandLineKnowsPicocli() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.partitionlab.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(Project.CLASSES);
    }

    @Test
    void exercisesAndDrillsUseNothingInternal() {
        List<CourseUnit> units = new ArrayList<>(ExerciseFolder.all(Project.ROOT));
        units.addAll(DrillFolder.all(Project.ROOT));
        for (CourseUnit unit : units) {
            for (Path source : unit.testSources()) {
                assertThat(source).content().doesNotContainPattern("org\\.partitionlab\\.\\w+\\.internal");
            }
        }
    }
}
