#include "core/support/files.h"
#include "tests/app/programs.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lifebench::testing {

class RunLimitsTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

    QJsonObject resultOf(const QString& arguments) const { return m_box.cli("run " + arguments).json(); }

    double metricOf(const QString& arguments, const QString& key) const {
        return resultOf(arguments).value("metrics")[key].toDouble(std::nan(""));
    }

    QStringList linesOf(const QString& name) const {
        return QString::fromUtf8(readFile(m_box.path(name))).split(u'\n', Qt::SkipEmptyParts);
    }

private Q_SLOTS:
    void aRunEndsExactlyOnItsEvaluations() {
        QCOMPARE(metricOf("problems --evaluations 1234 --save cut.json", "evaluations"), 1234);
        QCOMPARE(metricOf("cut.json --evaluations 1500 --save cut.json", "evaluations"), 1500);
        QCOMPARE(m_box.cli("run cut.json --replay").status, 0);
        QCOMPARE(metricOf("creatures --set population=6 --evaluations 8", "evaluations"), 8);
        QCOMPARE(metricOf("floys-evolving --set count=5 --set generation_steps=4 --evaluations 15", "evaluations"), 15);
        VERIFY_CONTAINS(m_box.cli("run cut.json --evaluations 200").refusal(), "already made 1500");
        VERIFY_CONTAINS(m_box.cli("run problems --evaluations 50").refusal(), "first generation of 100");
        VERIFY_CONTAINS(m_box.cli("run particles --evaluations 50").refusal(), "counts no evaluations");
    }

    void aBudgetThatWasNotUsedUpLeavesNoTrace() {
        m_box.cli("run problems --evaluations 450 --steps 1 --save early.json");
        QCOMPARE(m_box.cli("run early.json --steps 5").hash(), m_box.cli("run problems --steps 6").hash());
    }

    void aTargetEndsTheFirstGenerationThatReachesIt() {
        for (const auto& [world, key, target, sign] : {std::tuple("problems", "best_fitness", 80.0, 1),
                                                       {"problems-rastrigin", "error", 0.001, -1},
                                                       {"problems-tsp --set optimum=5000", "best_cost", 15'000, -1},
                                                       {"problems-zdt1", "hypervolume", 0.3, 1}}) {
            const QJsonObject result = resultOf(QString("%1 --steps 500 --target %2").arg(world).arg(target));
            QVERIFY(sign * result["metrics"][key].toDouble() >= sign * target);
            QVERIFY(sign * metricOf(QString("%1 --steps %2").arg(world).arg(result["step"].toInt() - 1), key) <
                    sign * target);
        }
        VERIFY_CONTAINS(m_box.cli("run problems --target high").refusal(), "not a number");
        VERIFY_CONTAINS(m_box.cli("run particles --target 1").refusal(), "nobody is scored");
    }

    void aStallCountsGenerations() {
        const int end = resultOf("problems --set length=20 --stall 30").value("step").toInt();
        QCOMPARE(resultOf("problems --set length=20 --target 20").value("step").toInt(), end - 30);
        const QString flock = "floys-evolving --set count=5 --set generation_steps=4 --stall 3";
        QVERIFY(metricOf(flock, "generation") >= 4);
    }

    void theBestIsWrittenAlthoughItHasDied() {
        const QString world = "problems --set problem=noise --set selection=random_parents --set mutation_rate=20";
        const double best = metricOf(world + " --steps 30 --best-out best.csv --state-out last.csv", "best_fitness");
        QCOMPARE(linesOf("best.csv").size(), 2);
        QVERIFY(metricOf(world + " --steps 0 --state-in last.csv", "best_fitness") < best);
        QCOMPARE(metricOf(world + " --steps 0 --state-in best.csv", "best_fitness"), best);

        const double farthest =
            metricOf("creatures --set population=6 --steps 1 --best-out body.json", "best_distance");
        QCOMPARE(metricOf("body.json --steps 0", "best_distance"), farthest);
        VERIFY_CONTAINS(m_box.cli("run floys-evolving --steps 1 --best-out x.csv").refusal(), "its own generation");
        VERIFY_CONTAINS(m_box.cli("run problems-zdt1 --steps 1 --best-out x.csv").refusal(), "several objectives");
        VERIFY_CONTAINS(m_box.cli("run particles --steps 1 --best-out x.csv").refusal(), "nobody is scored");
    }

    void aLargerPopulationKeepsThoseGivenAndDrawsTheRest() {
        writeFile(m_box.path("square.csv"), "x,y\n0,0\n1,1\n1,0\n0,1\n2,0\n2,1\n");
        writeFile(m_box.path("tour.csv"), "id,x1,x2,x3,x4,x5,x6\n0,0,2,4,5,1,3\n");
        const QString seeded = "problems --cities square.csv --state-in tour.csv --steps 0 ";
        QCOMPARE(metricOf(seeded + "--set population=8 --state-out all.csv --save seeded.json", "best_cost"), 6);
        const QStringList rows = linesOf("all.csv");
        QCOMPARE(rows.size(), 9);
        QCOMPARE(rows.filter(",0,2,4,5,1,3"), rows.mid(1, 1));
        QCOMPARE(m_box.cli("run seeded.json --replay").status, 0);
        QCOMPARE(metricOf(seeded, "evaluations"), 1);
        VERIFY_CONTAINS(
            m_box.cli("run problems --cities square.csv --state-in all.csv --set population=3 --steps 0").refusal(),
            "8 individuals do not fit");
        writeFile(m_box.path("tour.csv"), "id,x1,x2,x3,x4,x5,x6\n0,0,2,4,5,2,3\n");
        VERIFY_CONTAINS(m_box.cli("run " + seeded).refusal(), "x5 is 2 again");

        m_box.cli("run creatures --set population=4 --steps 0 --best-out one.json");
        m_box.cli("run creatures --seed 5 --state-in one.json --set population=5 --steps 0 --state-out five.json");
        const auto genomesIn = [&](const char* name) {
            return QJsonDocument::fromJson(readFile(m_box.path(name)))["genomes"].toArray();
        };
        const QJsonArray five = genomesIn("five.json");
        QCOMPARE(five.size(), 5);
        const QJsonValue joints = genomesIn("one.json").at(0)["joints"];
        QCOMPARE(std::ranges::count_if(five, [&](const QJsonValue& each) { return each["joints"] == joints; }), 1);
    }
};

LIFEBENCH_SUITE(RunLimitsTest)

} // namespace lifebench::testing

#include "run_limits_test.moc"
