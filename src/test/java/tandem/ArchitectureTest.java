package tandem;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import tandem.api.Tandem;
import tandem.problem.Objective;
import tandem.shop.Shop;
import tandem.shop.ShopMethod;

class ArchitectureTest {
    /** Each layer may use the ones after it. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("cli"),
            List.of("api"),
            List.of("study"),
            List.of("report"),
            List.of("compare", "certify"),
            List.of("external"),
            List.of("format", "catalogue", "generate"),
            List.of("portfolio", "extension"),
            List.of("exact", "cloud"),
            List.of("approx"),
            List.of("heuristic", "online", "flowshop"),
            List.of("bound"),
            List.of("model"),
            List.of("cloud.cost", "engine"),
            List.of("shop", "run", "backend", "solver", "verify"),
            List.of("problem"),
            List.of("text", "check"));

    private static final String[] METHODS = {
        "tandem.shop..",
        "tandem.bound..",
        "tandem.approx..",
        "tandem.exact..",
        "tandem.cloud..",
        "tandem.model..",
        "tandem.engine..",
        "tandem.flowshop..",
        "tandem.heuristic..",
        "tandem.online..",
        "tandem.portfolio.."
    };

    private static final JavaClasses MAIN = new ClassFileImporter()
            .importUrl(Tandem.class.getProtectionDomain().getCodeSource().getLocation());

    /** Returns the layer that names a class's package, or else the nearest package around it. */
    private static int layer(JavaClass type) {
        for (String name = type.getPackageName(); name.contains("."); name = name.substring(0, name.lastIndexOf('.'))) {
            for (int layer = 0; layer < LAYERS.size(); layer++) {
                if (LAYERS.get(layer).contains(name.substring("tandem.".length()))) {
                    return layer;
                }
            }
        }
        throw new AssertionError(type.getName() + " is in no layer");
    }

    @Test
    void dependenciesPointOneWay() {
        assertThat(MAIN.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith("tandem."))
                        .filter(use -> layer(use.getOriginClass()) > layer(use.getTargetClass())))
                .isEmpty();
        slices().matching("tandem.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(MAIN.stream()
                        .filter(type ->
                                type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                        .map(JavaClass::getSimpleName))
                .doesNotHaveDuplicates();
    }

    @Test
    void theVerifierSharesNoCodeWithAnySolver() {
        classes()
                .that()
                .resideInAnyPackage("tandem.problem", "tandem.verify")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("tandem.problem", "tandem.verify", "java..", "org.jspecify..", "")
                .check(MAIN);
        noClasses()
                .that()
                .resideInAnyPackage(METHODS)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("tandem.verify")
                .check(MAIN);
    }

    @Test
    void noMethodDecidesForItselfWhatItSupports() {
        noMethods()
                .that()
                .areDeclaredInClassesThat()
                .implement(ShopMethod.class)
                .should()
                .haveName("objection")
                .andShould()
                .haveRawParameterTypes(Shop.class)
                .check(MAIN);
    }

    @Test
    void methodsLearnOfTheObjectiveFromTheCostFunctionAlone() {
        noClasses()
                .that()
                .resideInAnyPackage(METHODS)
                .or()
                .resideInAPackage("tandem.certify")
                .and()
                .haveNameNotMatching("tandem\\.shop\\.(CostFunction|Support|Shop)(\\$.*)?|.*PlanSchedule")
                .should()
                .dependOnClassesThat()
                .areAssignableTo(Objective.class)
                .check(MAIN);
    }

    @Test
    void theCheckerSharesNoCodeWithTandem() {
        classes()
                .that()
                .resideInAPackage("tandem.check")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("tandem.check", "java..", "tools.jackson..", "org.jspecify..", "")
                .check(MAIN);
    }

    @Test
    void onePackageCallsTheSolverLibraries() {
        noClasses()
                .that()
                .resideOutsideOfPackage("tandem.backend")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "org\\.ojalgo\\..*|com\\.google\\.ortools\\.(Loader|linearsolver\\..*|graph\\..*|sat\\.(CpSolver|SatParameters).*)")
                .check(MAIN);
    }

    @Test
    void everyPackageDeclaresItsNullness() {
        assertThat(MAIN.stream().map(JavaClass::getPackage).distinct())
                .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
    }
}
