#include "core/models/particles/design/generators.h"
#include "core/models/particles/design/recipes.h"
#include "core/models/particles/particle.h"
#include "tests/core/models/particles/worlds.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class GeneratorsTest : public QObject {
    Q_OBJECT

    static Table generated(const QByteArray& name, int species) {
        const auto all = particles::ruleGenerators();
        return std::find_if(all.begin(), all.end(), [&](const auto& one) { return name == one.name.source; })
            ->rules(species, 1);
    }

private Q_SLOTS:
    void theClassicTables() {
        QCOMPARE(generated("Chase", 2).cells(), (std::vector<double>{0, 1, -1, 0}));
        QCOMPARE(generated("Chase", 3).cells(), (std::vector<double>{0, 1, -1, -1, 0, 1, 1, -1, 0}));
        QCOMPARE(generated("Ring", 3).cells(), (std::vector<double>{0, 1, 0, 0, 0, 1, 1, 0, 0}));
        for (const char* name : {"Chains", "Random and symmetric"}) {
            QVERIFY(generated(name, 6) == particles::transposed(generated(name, 6)));
        }
        QVERIFY(generated("Snakes", 6) != particles::transposed(generated("Snakes", 6)));
    }

    void recipesDrawWithinTheirRanges() {
        for (const particles::Recipe& recipe : particles::codeParadeRecipes()) {
            double sum = 0;
            double squares = 0;
            int cells = 0;
            for (Seed seed = 0; seed < 40; ++seed) {
                const Parameters world = Preset::of(particles::model(), drawnWorld(recipe, seed)).parameters;
                const Table& inner = world.table("inner_radii");
                const Table& outer = world.table("radii");
                QVERIFY(inner == particles::transposed(inner) && outer == particles::transposed(outer));
                for (int cell = 0; cell < recipe.species * recipe.species; ++cell) {
                    const int a = cell / recipe.species;
                    const int b = cell % recipe.species;
                    const double rule = world.table("rules").at(a, b);
                    QVERIFY(inner.at(a, b) >= 10 && inner.at(a, b) <= (a == b ? 10 : recipe.innerRadius.high));
                    QVERIFY(outer.at(a, b) >= inner.at(a, b) && outer.at(a, b) <= recipe.radius.high);
                    QVERIFY(a != b || rule <= 0);
                    if (a != b) {
                        sum += rule;
                        squares += rule * rule;
                        ++cells;
                    }
                }
            }
            VERIFY_NEAR(sum / cells, recipe.meanStrength, 0.15 * recipe.strengthDeviation);
            VERIFY_NEAR(std::sqrt(squares / cells - sum * sum / cells / cells), recipe.strengthDeviation,
                        0.1 * recipe.strengthDeviation);
        }
    }

    /// There a step is v += F, x += v, v *= 1 - friction.
    void aRecipeMovesAsItDoesAtHome() {
        Preset preset = particlePreset({"rules=[[0.05]]", "radii=[[60]]", "inner_radii=[[10]]"});
        preset.change(particles::codeParadePhysics(0.2, true));
        Run run = runFrom(preset, {0, 0, 500, 400, 0, 0, 1, 0, 550, 400, 0, 0});
        double x = 500;
        double v = 0;
        for (int step = 0; step < 20; ++step) {
            v += 0.05;
            x += v;
            v *= 0.8;
        }
        advance(run, 20);
        VERIFY_NEAR(run.simulation().population().row(0)[particles::XColumn], x, 1e-3);
    }

    void layoutsPutParticlesWhereTheySay() {
        using Inside = std::function<bool(double x, double y, double fromCenter, double species)>;
        const std::map<QString, Inside> layouts{
            {"middle", [](double x, double y, double, double) { return x >= 200 && x <= 600 && y >= 150 && y <= 450; }},
            {"disc", [](double, double, double r, double) { return r <= 270.001; }},
            {"ring", [](double, double, double r, double) { return r >= 215.999 && r <= 270.001; }},
            {"stripes", [](double x, double, double, double species) { return std::floor(x / 200) == species; }},
            {"rings",
             [](double, double, double r, double species) { return std::floor(4 * r * r / 270 / 270) == species; }}};
        for (const auto& [name, inside] : layouts) {
            const DataTable table =
                Run(particlePreset({"layout=" + name, "species_counts=[10,0,200,90]"})).simulation().population();
            std::array<int, 4> counts{};
            for (std::size_t row = 0; row < table.rowCount(); ++row) {
                const std::span<const double> p = table.row(row);
                QVERIFY2(inside(p[2], p[3], std::hypot(p[2] - 400, p[3] - 300), p[1]), qPrintable(name));
                ++counts.at(static_cast<std::size_t>(p[1]));
            }
            QVERIFY((counts == std::array{10, 0, 200, 90}));
        }
    }
};

LIFEBENCH_SUITE(GeneratorsTest)

} // namespace lifebench::testing

#include "generators_test.moc"
