#include "core/evolution/selections/selections.h"
#include "core/evolution/survivals/survivals.h"
#include "core/formats/open.h"
#include "core/formats/own/run_file.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/floys/floy_model.h"
#include "core/support/files.h"
#include "core/support/parallel.h"
#include "tests/core/evolution/searches.h"

#include <set>

namespace lifebench::testing {

class StrategiesTest : public QObject {
    Q_OBJECT

    static Preset worldWith(const QString& world, const QString& settings) {
        const QStringList own = settings.split(u' ', Qt::SkipEmptyParts);
        if (world == u"creatures") {
            return presetWith(creatures::model(), QStringList{"population=6", "selection=tournament"} + own);
        }
        if (world == u"floys") {
            return presetWith(floys::model(), QStringList{"evolving=true", "count=9", "generation_steps=2"} + own);
        }
        return problemPreset("population=31 length=70 problem=" + world + u' ' + settings);
    }

    static Run reopened(const Run& run) { return Run(openBytes(runFile(run.record()), {}).run.value()); }

    static evolution::SelectionPreview previewNow(const Run& run) {
        return dynamic_cast<const evolution::PreviewsSelection&>(*run.simulation().frame()).selectionPreview({});
    }

    static QStringList eachMethodAndScheme() {
        QStringList all{"selection=rank sampling=universal rank_pressure=1.6 crossover_rate=0.5"};
        for (const evolution::SelectionMethod& method : evolution::selectionMethods()) {
            all << "selection=" + method.key;
        }
        for (const evolution::SurvivalScheme& scheme : evolution::survivalSchemes()) {
            all << "survival=" + scheme.key;
        }
        return all;
    }

    static void checkResuming(const Preset& preset, Step steps) {
        Run whole(preset);
        withThreads(1, [&] { advance(whole, 2 * steps); });
        Run half(preset);
        advance(half, steps);
        Run resumed = reopened(half);
        withThreads(3, [&] { advance(resumed, steps); });
        QCOMPARE(resumed.simulation().hash(), whole.simulation().hash());
        QVERIFY(resumed.record().state == whole.record().state);
        QVERIFY(resumed.history() == whole.history());
    }

private Q_SLOTS:
    void eachSurvivesResumingAndThreads_data() {
        QTest::addColumn<QString>("world");
        QTest::addColumn<QString>("settings");
        const QStringList notForFloys{"selection=novelty", "survival=plus", "survival=comma", "survival=crowding",
                                      "survival=age_fitness"};
        for (const QString world : {"trap", "rastrigin", "creatures", "floys"}) {
            for (const QString& settings : eachMethodAndScheme()) {
                if (world == u"floys" ? !notForFloys.contains(settings)
                                      : world != u"rastrigin" || settings != u"selection=proportional") {
                    QTest::newRow(qPrintable(world + u' ' + settings)) << world << settings;
                }
            }
        }
        QTest::newRow("many") << "onemax"
                              << "population=5000 survival=age_fitness";
        QTest::newRow("many novel") << "onemax"
                                    << "population=600 selection=novelty";
        QTest::newRow("whole ranges") << "creatures"
                                      << "selection=random_search whole_ranges=true";
        QTest::newRow("archive") << "creatures"
                                 << "selection=novelty survival=plus children=25";
    }

    void eachSurvivesResumingAndThreads() {
        QFETCH(QString, world);
        QFETCH(QString, settings);
        checkResuming(worldWith(world, settings + " diagnostics=true"), world == u"creatures" ? 2 : 5);
    }

    void everyPairingEndsOnItsBudget() {
        for (const evolution::SelectionMethod& method : evolution::selectionMethods()) {
            for (const QString& survival : problems::model().info().parameters.at("survival").choiceKeys()) {
                if (method.key == u"random_search" && survival == u"crowding") {
                    continue;
                }
                Run run(problemPreset("population=7 length=9 selection=" + method.key + " survival=" + survival));
                run.apply(Event::budget(58));
                while (metricNamed(run, "evaluations") < 58) {
                    run.advance();
                    std::set<std::int64_t> ids;
                    for (const problems::SolutionPtr& each : searchOf(run).ranked) {
                        ids.insert(each->id);
                    }
                    QCOMPARE(ids.size(), 7U);
                }
                QCOMPARE(metricNamed(run, "evaluations"), 58.0);
            }
        }
    }

    void aMethodChosenMidRunResumesAndReplays() {
        Run run(worldWith("creatures", ""));
        for (const char* setting :
             {"selection=lexicase", "survival=age_fitness", "selection=novelty", "environment=ice"}) {
            run.advance();
            Preset next = run.current();
            next.change({changeFromText(next.model->info().parameters, setting)});
            run.setParameters(next.parameters);
        }
        Run resumed = reopened(run);
        Run replayed = replay(run.record());
        for (Run* each : {&run, &resumed, &replayed}) {
            each->advance();
            QCOMPARE(each->simulation().hash(), run.simulation().hash());
        }
    }

    void diagnosticsChangeNoResult() {
        for (const char* world : {"creatures", "floys"}) {
            Run plain(worldWith(world, ""));
            Run diagnosed(worldWith(world, "diagnostics=true"));
            advance(plain, 4);
            advance(diagnosed, 4);
            QCOMPARE(diagnosed.simulation().hash(), plain.simulation().hash());
            QCOMPARE(diagnosed.history().columns.first(plain.history().columns.size()), plain.history().columns);
            QVERIFY(metricNamed(diagnosed, "mean_pressure") > 0);
        }
    }

    void thePreviewIsWhatThenHappens() {
        for (const QString& settings : eachMethodAndScheme()) {
            Run run(worldWith("sphere", settings + " allow_zero_weights=true"));
            run.advance();
            const evolution::SelectionPreview preview = previewNow(run);
            const std::vector<problems::SolutionPtr> before = searchOf(run).ranked;
            run.advance();
            const std::vector<problems::SolutionPtr> after = searchOf(run).ranked;
            const bool keepsAllChildren = !evolution::GeneticAlgorithm(run.current().parameters).judgesChildren();
            double surplus = 0;
            for (std::size_t place = 0; place < before.size(); ++place) {
                double children = 0;
                for (const problems::SolutionPtr& each : after) {
                    const auto asParent =
                        std::ranges::count(each->parents, before[place]->id, &problems::Solution::Parent::id);
                    children += each->born == 2 ? static_cast<double>(asParent) / (each->parents[1].id < 0 ? 1 : 2) : 0;
                }
                QCOMPARE(preview[place].fitness, before[place]->score);
                QCOMPARE(preview[place].survives, std::ranges::count(after, before[place]) == 1);
                QVERIFY2(keepsAllChildren ? preview[place].children == children : preview[place].children >= children,
                         qPrintable(settings));
                surplus += preview[place].children - preview[place].expectedChildren;
            }
            VERIFY_NEAR(surplus, 0, 1e-9);
        }
        QCOMPARE(previewNow(Run(worldWith("floys", ""))).size(), 9U);
        QVERIFY(previewNow(Run(worldWith("floys", "evolving=false"))).empty());
    }

    void whatCannotRunIsRefusedWithTheReason() {
        const auto reason = [](const char* world, const char* settings) {
            return refusal([&] { worldWith(world, settings); });
        };
        for (const char* settings : {"survival=plus", "survival=comma", "survival=crowding", "survival=age_fitness"}) {
            VERIFY_CONTAINS(reason("floys", settings), "needs the children's scores");
        }
        VERIFY_CONTAINS(reason("floys", "selection=novelty"), "own behaviour");
        VERIFY_CONTAINS(reason("creatures", "survival=comma children=5"), "all 6 places");
        VERIFY_CONTAINS(reason("creatures", "survival=steady_state children=7"), "one of the 6 living");
        VERIFY_CONTAINS(reason("creatures", "selection=lexicase sampling=universal"), "needs a weight");
        VERIFY_CONTAINS(reason("creatures", "selection=random_search survival=crowding"), "needs parents");
        VERIFY_CONTAINS(reason("creatures", "mutation_rate=10.5"), "from 0 to 10");
        VERIFY_CONTAINS(reason("onemax", "population=1 selection=top_half"), "nothing would ever be scored");
        VERIFY_CONTAINS(reason("onemax", "population=1 survival=crowding"), "at least 2");
    }

    void theManualNamesEach() {
        const QString manual = QString::fromUtf8(readFile(sourcePath("docs/selection.md")));
        const auto checkNames = [&](const auto& kinds) {
            for (const auto& each : kinds) {
                VERIFY_CONTAINS(manual, u'`' + each.key + u'`');
            }
        };
        checkNames(evolution::selectionMethods());
        checkNames(evolution::survivalSchemes());
    }
};

LIFEBENCH_SUITE(StrategiesTest)

} // namespace lifebench::testing

#include "strategies_test.moc"
