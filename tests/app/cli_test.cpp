#include "core/formats/open.h"
#include "core/models/models.h"
#include "core/support/files.h"
#include "tests/app/programs.h"

namespace lifebench::testing {

class CliTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

private Q_SLOTS:
    void aBoxsStateTableReadsBack() {
        const Sandbox box;
        const QString hash = box.cli("run particles --set dimensions=3 --steps 20 --state-out box.csv").hash();
        QCOMPARE(box.run("head -1 box.csv").output, "id,species,x,y,vx,vy,z,vz\n");
        QCOMPARE(box.cli("run particles --set dimensions=3 --state-in box.csv --steps 0").hash(), hash);
        VERIFY_CONTAINS(box.run("cut -d, -f1-6 box.csv >flat.csv; lifebench-cli run particles --set dimensions=3 "
                                "--state-in flat.csv --steps 0")
                            .refusal(),
                        "needs the columns z and vz");
    }

    void runPrintsTheSameEveryTime() {
        const Outcome first = m_box.cli("run particles --steps 25 --seed 7");
        QCOMPARE(first.status, 0);
        QCOMPARE(first.errors, "");
        QStringList keys = first.json().keys();
        keys.removeOne("regime");
        QCOMPARE(keys, (QStringList{"hash", "metrics", "model", "seed", "step"}));
        QCOMPARE(first.hash(), hashAfter(particlePreset({}, 7), 25));
        QCOMPARE(m_box.run("LIFEBENCH_SIMD=off lifebench-cli run --threads 7 --set dt=1 particles --seed 7 --steps 25")
                     .output,
                 first.output);
        QVERIFY(m_box.cli("run particles --steps 25 --timing").json()["seconds"].toDouble() > 0);
    }

    void aTwinRunsBesideAndChangesNothing() {
        const Outcome both = m_box.cli("run floys --steps 20 --twin nudge --metrics both.csv");
        QCOMPARE(both.hash(), m_box.cli("run floys --steps 20").hash());
        QCOMPARE_GT(both.json()["metrics"].toObject()["divergence"].toDouble(), 0);
        VERIFY_CONTAINS(QString::fromUtf8(readFile(m_box.path("both.csv"))), ",divergence,twin_polarization,");
        QCOMPARE(m_box.cli("run problems --evaluations 555 --twin selection=rank")
                     .json()["twin"]
                     .toObject()["hash"]
                     .toString(),
                 m_box.cli("run problems --evaluations 555 --set selection=rank").hash());
        VERIFY_CONTAINS(m_box.cli("run floys --steps 1 --twin cuont=3").refusal(), "--twin: unknown key");
    }

    void aLessonEndsWithOneIfAnExpectationFails() {
        const Outcome good = m_box.cli("lesson lesson-two-floys --seed 5");
        QCOMPARE(good.status, 0);
        QCOMPARE(good.output.count("held: "), 3);
        const Outcome bad = m_box.run("lifebench-cli convert lesson-two-floys --out two.json && "
                                      "sed -i 's/avg_divergence > 50/avg_divergence < 1/' two.json && "
                                      "lifebench-cli lesson two.json");
        QCOMPARE(bad.status, 1);
        QCOMPARE(bad.output.count("held: "), 2);
        VERIFY_CONTAINS(bad.output, "DID NOT HOLD: avg_divergence < 1");
        VERIFY_CONTAINS(m_box.cli("lesson floys").refusal(), "holds no lesson");
    }

    void aSavedRunResumesAndReplays() {
        const Outcome whole = m_box.cli("run chase --steps 40 --metrics whole.csv");
        m_box.cli("run chase --steps 15 --save '半 half.json'");
        QCOMPARE(m_box.cli("run '半 half.json' --steps 25 --metrics parts.csv").output, whole.output);
        QCOMPARE(readFile(m_box.path("parts.csv")), readFile(m_box.path("whole.csv")));
        QVERIFY(readFile(m_box.path("whole.csv"))
                    .startsWith("step,clustering,mean_speed,displacement,structure_change,cohesion\n0,"));

        const Outcome edited = m_box.cli("run '半 half.json' --steps 25 --set 'rules[0][1]=-1' --save edited.json");
        QVERIFY(edited.hash() != whole.hash());
        QCOMPARE(m_box.cli("run edited.json --replay").output, edited.output);
        VERIFY_CONTAINS(m_box.cli("run edited.json --steps 1 --set count=5").refusal(), "count cannot change");
        VERIFY_CONTAINS(m_box.cli("run edited.json --steps 1 --seed 5").refusal(), "seed cannot change");
    }

    void aReplayNoticesATamperedLog() {
        m_box.cli("run particles --steps 5 --save a.json");
        m_box.cli("run a.json --steps 5 --set friction=0.123 --save a.json");
        const Outcome outcome = m_box.run("sed -i s/0.123/0.5/ a.json && lifebench-cli run a.json --replay");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "the replay ended on the hash");
    }

    void aStateTableCarriesAWorldOver() {
        m_box.cli("run particles --set count=70 --steps 20 --state-out state.csv");
        QVERIFY(readFile(m_box.path("state.csv")).startsWith("id,species,x,y,vx,vy\n0,"));
        const QString expected = m_box.cli("run particles --set count=70 --steps 30").hash();
        QCOMPARE(m_box.cli("run particles --state-in state.csv --steps 10 --save carried.json").hash(), expected);
        QCOMPARE(m_box.cli("run carried.json --replay").hash(), expected);
        QCOMPARE(openPreset(m_box.path("carried.json")).preset.parameters.integer("count"), 70);
    }

    void convertWritesWhatRunReads() {
        const QString table = sourcePath("tests/data/matrices/same-german-excel.csv");
        QCOMPARE(m_box.cli("convert particles --matrix '" + table + "' --set law=core --seed 3 --out mine.json").status,
                 0);
        QCOMPARE(m_box.cli("run mine.json --steps 9").hash(),
                 m_box.cli("run '" + table + "' --set law=core --seed 3 --steps 9").hash());
        m_box.cli("convert mine.json --to matrix-csv --out rules.csv");
        QCOMPARE(readFile(m_box.path("rules.csv")), readFile(sourcePath("tests/data/matrices/clean.csv")));
    }

    void evaluateScoresAndAudits() {
        const QString bodies = "'" + sourcePath("tests/data/creatures/random-100.json") + "'";
        const Outcome moon = m_box.cli("evaluate " + bodies + " --set environment=moon --timing");
        QVERIFY2(moon.output.startsWith("index,distance,broken\n0,-1.1119"), qPrintable(moon.output));
        QCOMPARE(moon.output.count(u'\n'), 101);
        VERIFY_CONTAINS(moon.errors, "seconds=");
        VERIFY_CONTAINS(m_box.cli("evaluate --audit " + bodies).output,
                        "index,distance,broken,distance_dt2,distance_dt8,distance_passive,");
        VERIFY_CONTAINS(m_box.cli("evaluate chase").refusal(), "no genomes");
    }

    void genomesCarryTheirConditions() {
        const double best = m_box.cli("run creatures-ice --set population=12 --steps 3 --state-out ice.json")
                                .json()["metrics"]
                                .toObject()["best_distance"]
                                .toDouble();
        QCOMPARE(m_box.cli("evaluate ice.json").output.split(u'\n')[1].split(u',')[1].toDouble(), best);
        QCOMPARE(m_box.cli("run ice.json --steps 2").hash(),
                 m_box.cli("run creatures-ice --state-in ice.json --steps 2").hash());
    }

    void listsNameWhatExists() {
        VERIFY_CONTAINS(m_box.cli("presets").output, "\nchase ");
        const QString listed = m_box.cli("parameters particles").output;
        for (const QString& key : particles::model().info().parameters.keys()) {
            VERIFY_CONTAINS(u'\n' + listed, u'\n' + key + u' ');
        }
    }

    void theListOfParametersDefinesEachMethodAndProblem() {
        const QString listed = m_box.cli("parameters problems").output;
        QStringList undefined;
        for (const ParameterSpec& spec : modelNamed("problems").info().parameters) {
            if (QStringList{"selection", "survival", "algorithm", "problem"}.contains(spec.key)) {
                undefined << spec.choiceKeys();
            }
        }
        undefined.removeIf([&](const QString& choice) { return listed.contains("  " + choice + ": "); });
        QCOMPARE(undefined.join(u' '), "genetic method"); // The help of their parameters defines these two.
        VERIFY_CONTAINS(listed, "onemax: The fitness is the number of ones.\n");
    }

    void badUsageEndsWithStatusTwo() {
        VERIFY_CONTAINS(m_box.cli("").refusal(), "lifebench-cli [OPTIONS]");
        VERIFY_CONTAINS(m_box.cli("rnu").refusal(), "nearest is \"run\"");
        VERIFY_CONTAINS(m_box.cli("run particles").refusal(), "--steps is required");
        VERIFY_CONTAINS(m_box.cli("run particles --steps 1 --fast").refusal(), "--fast");
        VERIFY_CONTAINS(m_box.cli("run particles --steps -1").refusal(), "--steps is -1");
        VERIFY_CONTAINS(m_box.cli("run none.json --steps 1").refusal(), "none.json: there is no such file");
        VERIFY_CONTAINS(m_box.cli("run particles --steps 1e12 --save no/where.json").refusal(),
                        "folder does not exist");
        VERIFY_CONTAINS(m_box.cli("run particles --steps 1 --save x --metrics ./x").refusal(), "same file");
        VERIFY_CONTAINS(m_box.cli("convert particles --to word --out x").refusal(), "matrix-csv");
        VERIFY_CONTAINS(m_box.cli("parameters fish").refusal(), "particles");
    }

    void aFailedSaveKeepsTheOldFile() {
        writeFile(m_box.path("kept.json"), "precious");
        const Outcome outcome = m_box.run("ulimit -f 4; lifebench-cli run particles --steps 1 --save kept.json");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "kept.json: cannot be written");
        QCOMPARE(readFile(m_box.path("kept.json")), "precious");
    }
};

LIFEBENCH_SUITE(CliTest)

} // namespace lifebench::testing

#include "cli_test.moc"
