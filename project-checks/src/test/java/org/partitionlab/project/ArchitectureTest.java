package org.partitionlab.project;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.LayoutDiff;
import org.partitionlab.layout.internal.Grid;
import org.partitionlab.support.internal.Reply;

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
            Map.entry("handouts", Set.of("layout", "cluster", "course", "runner", "rehearsal", "matrix")),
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
        slices().matching("org.partitionlab.(**)")
                .should()
                .beFreeOfCycles()
                // grid() is public, and the drawing that it shares with the other pictures is not.
                .ignoreDependency(belongToAnyOf(Layout.class, LayoutDiff.class), belongToAnyOf(Grid.class))
                .check(Project.CLASSES);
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

    /** One of each: a second shell, wait, decoder or reader of poms would need one of these. */
    @ParameterizedTest
    @CsvSource({
        "picocli.., org.partitionlab.cli.*",
        "org.asciidoctor.., org.partitionlab.handouts.*",
        "org.jline.., nobody",
        "com.ibm.icu.., nobody",
        "org.awaitility.., .*\\.support\\.internal\\.Polling",
        "org.apache.commons.io.input.., .*\\.support\\.internal\\.UserText.*",
        "org.apache.maven.model.io.., .*\\.support\\.internal\\.Pom"
    })
    void eachLibraryIsUsedInItsOnePlace(String library, String users) {
        noClasses()
                .that()
                .haveNameNotMatching(users)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(Project.CLASSES);
    }

    @Test
    void onlyReplyUnwrapsAFutureAndNothingSleeps() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Reply.class)
                .should()
                .callMethodWhere(describe(
                        "waits by itself",
                        call -> (call.getTargetOwner().isAssignableTo(Future.class)
                                        && call.getName().equals("get"))
                                || call.getName().equals("sleep")))
                .check(Project.CLASSES);
    }

    @Test
    void htmlIsUnescapedOnlyForTheLabsOwnStyleAndScript() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(support\\.internal\\.Html|handouts\\.internal\\.Documents)")
                .should()
                .callMethodWhere(describe(
                        "does not escape",
                        call -> call.getTargetOwner().getName().startsWith("j2html.")
                                && call.getName().matches("rawHtml|join")))
                .check(Project.CLASSES);
    }

    @Test
    void whatLiesUnderTheAuthorsApiKnowsNeitherItNorJUnit() {
        noClasses()
                .that()
                .resideInAPackage("org.partitionlab.course.internal..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.junit..", "org.partitionlab.course")
                .check(Project.CLASSES);
    }

    @Test
    void theEngineLearnsAllFromItsConfiguration() {
        String surroundings = "java\\.lang\\.(System\\.get(env|Propert)|\\w+\\.get(Boolean|Integer|Long)\\().*";

        noClasses()
                .that()
                .resideInAPackage("org.partitionlab.course.internal.engine")
                .should()
                .dependOnClassesThat(
                        assignableTo(ThreadLocal.class).or(belongToAnyOf(ExerciseFolder.class, DrillFolder.class)))
                .orShould()
                .callMethodWhere(describe(
                        "reads the surroundings",
                        call -> call.getTarget().getFullName().matches(surroundings)))
                .check(Project.CLASSES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"org.partitionlab.course", "org.partitionlab.cluster", "org.partitionlab.layout"})
    void thePublicApiShowsNoInternalType(String api) {
        assertThat(Project.CLASSES.getPackage(api).getClasses().stream()
                        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)))
                .isNotEmpty()
                .allSatisfy(member -> assertThat(member.getAllInvolvedRawTypes())
                        .as(member.getFullName())
                        .noneMatch(type -> type.getName().matches("org\\.partitionlab\\..*\\.internal\\..*")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"lab-layout", "lab-cluster", "lab-shell", "lab-rehearsal", "lab-planner"})
    void theLibrariesHaveNoWordOfTheCourse(String module) throws IOException {
        Pattern word = Pattern.compile("(?i)\\b(course|exercise|student|lesson|drill|walkthrough)s?\\b");
        try (Stream<Path> files = Files.walk(Project.ROOT.resolve(module).resolve("src/main"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(word.matcher(Files.readString(file)).results().map(MatchResult::group))
                        .as(file.toString())
                        .isEmpty();
            }
        }
    }

    @Test
    void noModuleDependsOnTheCourse() {
        for (String module : Project.modules()) {
            assertThat(Project.ROOT.resolve(module).resolve("pom.xml"))
                    .content()
                    .doesNotContain("org.partitionlab.exercises", "org.partitionlab.solutions", ">drills<");
        }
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
