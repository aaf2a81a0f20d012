#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/formats/own/envelope.h"
#include "core/formats/own/labels.h"
#include "core/formats/own/run_file.h"
#include "core/models/models.h"
#include "core/models/particles/particle.h"
#include "core/run/lesson_run.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class LessonsTest : public QObject {
    Q_OBJECT

    /// The mean of each metric over the second half of so many more steps.
    static QMap<QString, double> watch(Run& run, Step steps) {
        advance(run, steps / 2);
        const QStringList columns = historyColumns(run.current()).mid(1);
        QMap<QString, double> means;
        constexpr Step samples = 25;
        for (Step sample = 0; sample < samples; ++sample) {
            advance(run, steps / 2 / samples);
            const DataTable& history = run.history().recent();
            for (qsizetype column = 0; column < columns.size(); ++column) {
                means[columns[column]] +=
                    history.row(history.rowCount() - 1)[static_cast<std::size_t>(column) + 1] / samples;
            }
        }
        return means;
    }

    static void set(Run& run, const Change& change) {
        Preset next = run.current();
        next.change({change});
        run.setParameters(next.parameters);
    }

    static Preset floysWith(const QByteArray& steps) {
        return openBytes(R"({"format": "lifebench", "version": 2, "model": "floys", "lesson": {"steps": [)" + steps +
                             "]}}",
                         {})
            .preset;
    }

    static QList<bool> outcomesOf(const Preset& preset) {
        LessonRun run(preset);
        QList<bool> held;
        for (const LessonStep& step : preset.lesson->steps) {
            held << run.take(step).value().held;
        }
        return held;
    }

private Q_SLOTS:
    void everyModelHasLessons() {
        const QStringList names = builtInNames().filter("lesson-");
        QCOMPARE_GE(names.size(), 16);
        for (const Model* model : allModels()) {
            QVERIFY(
                std::ranges::any_of(names, [&](const QString& name) { return builtInPreset(name).model == model; }));
        }
    }

    void noCaptionPromisesWhatDoesNotHappen_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : builtInNames().filter("lesson-")) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void noCaptionPromisesWhatDoesNotHappen() {
        QFETCH(QString, name);
        const Preset own = builtInPreset(name);
        QVERIFY(own.lesson && isLesson(name));
        for (const Seed seed : {own.seed, Seed{11}, Seed{12}}) {
            LessonRun run(builtInPreset(name, seed));
            for (const LessonStep& step : own.lesson->steps) {
                QVERIFY2(!step.expect.isEmpty(), qPrintable(step.caption));
                const StepOutcome outcome = run.take(step).value();
                QVERIFY2(outcome.held,
                         qPrintable(QString("seed %1: %2: %3").arg(seed).arg(step.expect, outcome.text())));
            }
        }
    }

    void anExpectationReadsThePresentThePastAndTheTwin() {
        const Preset preset = floysWith(R"(
            {"caption": "a", "press": "stranger", "run": 20, "expect": "strangers == 1 && was_strangers == 0 && step == 20"},
            {"caption": "b", "run": 20, "expect": "strangers == 0"},
            {"caption": "c", "expect": "divergence >= 0 || divergence < 0"},
            {"caption": "d", "twin": "strangers=3", "run": 10, "expect": "twin_strangers == 3 && strangers == 0 && was_step == 40"},
            {"caption": "e", "press": "stranger", "run": 10, "expect": "twin_avg_strangers == 4"},
            {"caption": "f", "twin": "none", "expect": "twin_strangers > 0"})");
        QCOMPARE(outcomesOf(preset), (QList{true, false, false, true, true, false}));
    }

    void aLessonIsSavedWithTheSettingsAtWhichItBegins() {
        for (const QString& name : builtInNames().filter("lesson-")) {
            Preset preset = builtInPreset(name);
            QVERIFY2(openBytes(presetFile(preset), {}).preset == preset, qPrintable(name));
            const Preset start = preset;
            for (const LessonStep& step : start.lesson->steps) {
                preset = checkStep(step, preset);
            }
            QVERIFY2(atLessonStart(openBytes(presetFile(preset), {}).preset).parameters == start.parameters,
                     qPrintable(name));
        }
        const Preset own = floysWith(R"({"caption": "<b>名"})");
        QVERIFY(openBytes(runFile(Run(own).record()), {}).preset == own);
    }

    void onlyABuiltInsLessonGoesWithItsWorld() {
        for (Preset preset : {builtInPreset("lesson-two-floys"), floysWith(R"({"caption": "mine"})")}) {
            preset.change({{"count", 7.0}});
            QCOMPARE(static_cast<bool>(relabelled(preset).lesson), preset.name.isEmpty());
        }
    }

    void faultsAreNamedWithTheirStep_data() {
        QTest::addColumn<QByteArray>("step");
        QTest::addColumn<QString>("message");
        const auto add = [](const QByteArray& members, const QString& message) {
            QTest::newRow(members.constData()) << QByteArray(R"({"caption": "x", )" + members + '}') << message;
        };
        add(R"("expct": "")", "nearest known one is \"expect\"");
        add(R"("expect": "was_miling > 1")", "nearest known one is \"milling\"");
        add(R"("expect": "milling >")", "it ends too soon");
        add(R"("expect": "milling")", "must compare");
        add(R"("expect": "2 > 1")", "must compare");
        add(R"("set": {"count": -1})", "set: count");
        add(R"("press": "breed")", "press: unknown key");
        add(R"("twin": "shove")", "twin: a twin differs by");
        add(R"("twin": "seed=-1")", "twin: seed");
        add(R"("run": 1e9)", "from 0 to 1000000");
        add(R"("restart": 1)", "true or false");
        add(R"("sliders": [3])", "must be text");
        add(R"("sliders": ["cuont"])", "nearest known one is \"count\"");
        add(R"("chart": "bites")", "chart: unknown key");
        QTest::newRow("no caption") << QByteArray("{}") << "needs a caption";
        QTest::newRow("no object") << QByteArray("7") << "must be an object";
    }

    void faultsAreNamedWithTheirStep() {
        QFETCH(QByteArray, step);
        QFETCH(QString, message);
        const QString refused = refusal([&] { floysWith(R"({"caption": "first"}, )" + step); });
        VERIFY_CONTAINS(refused, "lesson: step 2: ");
        VERIFY_CONTAINS(refused, message);
    }

    void theTrapsOwnSeedEndsWhereItsNoteSays() {
        Preset trap = builtInPreset("problems-trap");
        VERIFY_CONTAINS(trap.notes, "49 with this seed");
        trap.change({{"survival", QString("crowding")}});
        Run run(trap);
        advance(run, 300);
        QCOMPARE(metricNamed(run, "best_fitness"), 49.0);
    }

    void inTheBlankWorldAChaseTravelsAndARingGathers() {
        Run run(builtInPreset("blank"));
        const double spacing = watch(run, 200)["clustering"];
        Table chase(2, 2);
        chase.at(0, 1) = 1;
        chase.at(1, 0) = -1;
        set(run, {"rules", chase});
        QCOMPARE_GT(watch(run, 300)["displacement"], 0.5);
        for (const int species : {2, 3}) {
            Preset ring = builtInPreset("blank");
            ring.change({{"rules", Table::generate(species, species,
                                                   [&](int a, int b) { return b == (a + 1) % species ? 1 : 0; })}});
            Run gathering(ring);
            QCOMPARE_LT(watch(gathering, 400)["clustering"], spacing / 4);
        }
    }

    void theTutorialsWorldIsTheDefaultAndShrinksToPoints() {
        Run run(builtInPreset("lesson-tutorial"));
        QVERIFY(run.current().parameters == particlePreset().parameters);
        advance(run, 1000);
        const auto dots = static_cast<const particles::ParticleFrame&>(*run.simulation().frame()).dots;
        const auto isInAPoint = [&](const auto& dot) {
            return std::ranges::count_if(
                       dots, [&](const auto& other) { return std::hypot(dot.x - other.x, dot.y - other.y) < 2; }) > 1;
        };
        QCOMPARE_GT(std::ranges::count_if(dots, isInAPoint), 150); // A scatter would have 6.
    }

    void whetherTheSwarmsSplitIsAMatterOfLuck() {
        Run split(builtInPreset("lesson-two-swarms"));
        QCOMPARE_GT(watch(split, 1000)["gyration_radius"], 40);
        Run whole(builtInPreset("lesson-two-swarms", 11));
        QCOMPARE_LT(watch(whole, 1000)["gyration_radius"], 20);
    }

    void oneFloySwingsUntilTheMiddleLetsGo() {
        Run run(builtInPreset("lesson-one-floy"));
        const auto velocity = [&] {
            const DataTable flock = run.simulation().population();
            return flock.row(0)[static_cast<std::size_t>(flock.columns.indexOf("vx"))];
        };
        const auto turns = [&] {
            int count = 0;
            for (int step = 0; step < 1000; ++step) {
                const double before = velocity();
                run.advance();
                count += velocity() != before ? 1 : 0;
            }
            return count;
        };
        QCOMPARE_GT(turns(), 900);
        set(run, {"center_attraction", 0.0});
        QCOMPARE_LT(turns(), 10);
    }
};

LIFEBENCH_SUITE(LessonsTest)

} // namespace lifebench::testing

#include "lessons_test.moc"
