#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/run/evolving.h"
#include "core/text/formula_terms.h"
#include "tests/core/evolution/searches.h"

#include <map>

namespace lifebench::testing {

class ProblemFormulasTest : public QObject {
    Q_OBJECT

    static QString splitOf(const QString& formula) {
        QStringList parts;
        for (const Term& term : termsOf(formula)) {
            parts << (term.sign < 0 ? "minus " : "") + term.text;
        }
        return parts.join(", ");
    }

    static double hypervolumeAfter(const Preset& preset, qint64 evaluations) {
        Run run(preset, {Event::budget(evaluations)}, recordNothing);
        while (run.simulation().evolving()->evaluations() < evaluations) {
            run.advance();
        }
        return metricNamed(run, "hypervolume");
    }

private Q_SLOTS:
    void aSumFallsIntoItsTerms() {
        QCOMPARE(splitOf("-(x1^2 + x2^-2) − 1e-3 * -x3"), "minus x1^2, minus x2^-2, minus 1e-3*-x3");
        QCOMPARE(splitOf("a - sum(b, c - d, e > f + g) + sin(h + i)"), "a, minus b, minus c, d, minus e>f+g, sin(h+i)");
        QCOMPARE(splitOf("-(a + b)^2"), "-(a+b)^2");
        QCOMPARE(splitOf("(a + b) * (c + d)"), "(a+b)*(c+d)");
        QCOMPARE(splitOf("a ? b + c : d"), "a?b+c:d");
    }

    void lexicaseTreatsATypedSphereLikeTheBuiltIn() {
        const auto afterTen = [](const QString& settings) {
            Run run(problemPreset("length=3 selection=lexicase " + settings));
            advance(run, 10);
            return searchOf(run).ranked.back()->genome;
        };
        const problems::Genome builtIn = afterTen("problem=sphere");
        QVERIFY(afterTen("problem=formula fitness=-(x1^2+x2^2+x3^2)") == builtIn);
        QVERIFY(afterTen("problem=formula fitness=sum(x1^2,x2^2,x3^2) minimize=true") == builtIn);
        QVERIFY(afterTen("problem=formula fitness=-(x1^2+x2^2+x3^2) cases=whole") != builtIn);
        const Opened old = openBytes(R"({"format": "lifebench", "version": 1, "model": "problems",
                                         "parameters": {"problem": "formula", "selection": "lexicase"}})",
                                     {});
        QCOMPARE(old.preset.parameters.choice("cases"), "whole");
    }

    void eachGeneKeepsToItsOwnBounds() {
        Run run(problemPreset("problem=formula low=[-1,10,0] high=[0,20,0.5] fitness=x1-x2+x3"));
        QCOMPARE(run.current().parameters.integer("length"), 3);
        advance(run, 40);
        QCOMPARE(searchOf(run).bestSoFar->genome.reals, (std::vector{0.0, 10.0, 0.5}));

        Preset preset = run.current();
        preset.change({{"length", 4.0}, {"high", 30.0}});
        QCOMPARE(problems::shapeOf(preset.parameters).low, (std::vector{-1.0, 10.0, 0.0, -5.12}));
        QCOMPARE(problems::shapeOf(preset.parameters).high, std::vector(4, 30.0));
    }

    void integersAreDrawnEvenlyAndAlwaysMutate() {
        const problems::Solver solver(
            problemPreset("problem=formula genes=integer length=1 fitness=x1 low=-0.5 high=2.5").parameters);
        Random random(1, {});
        std::map<double, int> counts;
        for (int count = 0; count < 3000; ++count) {
            const problems::Solution parent = solver.founder(random);
            ++counts[parent.genome.reals[0]];
            const problems::Genome child = solver.child(parent, nullptr, random).genome;
            QVERIFY(solver.shape().holds(child) && child != parent.genome);
        }
        QCOMPARE(counts.size(), 3U);
        for (const double value : {0, 1, 2}) {
            VERIFY_NEAR(counts[value], 1000, 100);
        }
    }

    /// The medians of pymoo 0.6.1's NSGA-II over 11 seeds, which all lay within 0.001.
    void nsga2ReachesTheKnownHypervolumes() {
        for (const auto& [problem, known] : {std::pair("zdt1", 0.8692), {"zdt2", 0.5359}, {"zdt3", 1.3272}}) {
            Preset preset = builtInPreset("problems-zdt1");
            preset.change({{"problem", QString(problem)}});
            std::array<double, 3> volumes{};
            for (preset.seed = 0; double& volume : volumes) {
                ++preset.seed;
                volume = hypervolumeAfter(preset, 25'000);
            }
            std::ranges::sort(volumes);
            VERIFY_NEAR(volumes[1], known, 0.001);
        }
    }

    void minimisedObjectivesHaveAReferenceInCosts() {
        // Schaffer's front, from (0, 4) to (4, 0), has 8/3 beneath it.
        const QString shared = "problem=formula length=1 algorithm=nsga2 ";
        const double volume = hypervolumeAfter(
            problemPreset(shared + R"j(objectives=["x1^2","(x1-2)^2"] minimize=true reference=[4,4])j"), 3000);
        QVERIFY(volume > 16 - 8.0 / 3 - 0.1 && volume < 16 - 8.0 / 3);
        QCOMPARE(
            hypervolumeAfter(problemPreset(shared + R"j(objectives=["-x1^2","-(x1-2)^2"] reference=[-4,-4])j"), 3000),
            volume);
    }
};

LIFEBENCH_SUITE(ProblemFormulasTest)

} // namespace lifebench::testing

#include "formulas_test.moc"
