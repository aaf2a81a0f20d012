#include "core/support/files.h"
#include "tests/app/programs.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace lifebench::testing {

class LabTest : public QObject {
    Q_OBJECT

    static QString command(const QString& more) {
        return "lifebench-cli experiment creatures --set population=12 --vary selection=top_half,rank --vary environment=flat,moon --repeats 6 --evaluations 150 --audit " +
               more;
    }

    QString difference(const QString& folder) const {
        const Outcome outcome = m_box.run("diff -r whole " + folder);
        return outcome.output + outcome.errors;
    }

    QJsonObject verdictIn(const QString& folder) const {
        return QJsonDocument::fromJson(readFile(m_box.path(folder + "/verdict.json"))).object();
    }

    Sandbox m_box;

private Q_SLOTS:
    void aCountOrAShareIsNoUnitInAVerdict() {
        const Sandbox box;
        const Outcome bites = box.cli("experiment floys-evolving --set count=8 --set generation_steps=10 "
                                      "--vary neighbors=2,3 --repeats 2 --evaluations 16 --out study");
        VERIFY_CONTAINS(bites.output, "Bites (count)");
        const Outcome diversity = box.cli("analyze study --metric diversity --out again");
        VERIFY_CONTAINS(diversity.output, "Diversity (share)");
        QVERIFY2(!(bites.output + diversity.output).contains(QRegularExpression(R"(\d (count|share))")),
                 qPrintable(bites.output + diversity.output));
    }

    void aSettingIsCalledIdleOnlyIfNoArmUsesIt() {
        const Sandbox box;
        const QString study =
            "experiment problems --set length=12 --set k=3 --set tournament_size=3 --repeats 1 --steps 1 ";
        const QString trap = box.cli(study + "--vary problem=onemax,trap --out a").errors;
        QVERIFY2(!trap.contains("no effect"), qPrintable(trap));
        const QString ranks = box.cli(study + "--vary selection=rank,roulette --out b").errors;
        VERIFY_CONTAINS(ranks, "k has no effect");
        VERIFY_CONTAINS(ranks, "tournament_size has no effect");
    }

    void initTestCase() {
        const Outcome outcome = m_box.run(command("--out whole"));
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.errors, "It needs at least 7.");
        VERIFY_CONTAINS(outcome.errors, "Runs to make: 24. That should take about");
        QCOMPARE(readFile(m_box.path("whole/runs.csv")).count('\n'), 25);
    }

    void threadsAndTheFileGiveTheSameBytes() {
        m_box.cli("experiment whole/experiment.json --threads 7 --out again");
        QCOMPARE(difference("again"), "");
    }

    void statsGivesTheSameTests() {
        QCOMPARE(
            m_box.cli("stats whole/runs.csv --group selection --value best_distance --pair repeat --by environment")
                .output.toUtf8(),
            readFile(m_box.path("whole/tests.csv")));
    }

    void analyzeAsksAnotherQuestionAndChangesNothing() {
        m_box.run("cp -r whole asked");
        QCOMPARE(m_box.cli("analyze asked --out same").status, 0);
        QCOMPARE(readFile(m_box.path("same/tests.csv")), readFile(m_box.path("whole/tests.csv")));
        const Outcome outcome =
            m_box.cli("analyze asked --metric best_distance_dt8 --target 1 --control rank --out dt8");
        VERIFY_CONTAINS(outcome.output, "On these panels, over 6 repeats: ");
        VERIFY_CONTAINS(readFile(m_box.path("dt8/summary.csv")), "mean,successes,ert\ntop_half flat,6,");
        VERIFY_CONTAINS(readFile(m_box.path("dt8/tables.tex")), "Distance: audited (m)");
        // Over all panels, stats asks about tasks, and analyze about repeats.
        const QString ranks =
            m_box
                .cli(
                    "stats whole/runs.csv --group selection --value best_distance_dt8 --pair repeat --by environment --rank")
                .output;
        QCOMPARE(ranks.section("\n,", 0, 0), QString(readFile(m_box.path("dt8/ranks.csv"))).section("\n,", 0, 0));
        VERIFY_CONTAINS(m_box.cli("analyze asked --metric best_distanse --out no").refusal(), "best_distance");
        VERIFY_CONTAINS(m_box.cli("analyze asked --control moon --out no").refusal(), "top_half, rank");
        VERIFY_CONTAINS(m_box.cli("analyze asked --target far --out no").refusal(), "not a number");
        VERIFY_CONTAINS(m_box.cli("analyze asked --out asked").refusal(), "would be replaced");
        QCOMPARE(difference("asked"), "");
    }

    void anExtensionMakesOnlyTheMissingRuns() {
        m_box.run(command("--out grown").replace("top_half,rank", "top_half").replace("--repeats 6", "--repeats 5"));
        const QString more = "experiment grown --vary selection=rank --repeats 6 --out grown";
        VERIFY_CONTAINS(m_box.cli(more + " --extend").errors, "Runs kept from before: 10. Runs to go: 14.");
        QCOMPARE(m_box.run("diff -r -x verdict.json whole grown").output, "");
        QCOMPARE(verdictIn("whole")["looks"], 1);
        QCOMPARE(verdictIn("grown")["looks"], 2);
        VERIFY_CONTAINS(m_box.cli(more + " --extend").output,
                        "This is look 2 at a study that was extended, so a difference needs p < 0.025.");
        m_box.cli("analyze grown --alpha 0.1 --out asked-again");
        QCOMPARE(verdictIn("asked-again")["looks"], 2);
        QCOMPARE(verdictIn("asked-again")["alpha"], 0.1);
    }

    void aCompleteFolderWithoutAVerdictHasHadOneLook() {
        m_box.run(
            "cp -r whole released; rm released/verdict.json; cp -r released unfinished; sed -i 1d unfinished/journal.txt");
        for (const QString folder : {"released", "unfinished"}) {
            m_box.cli("experiment whole --repeats 7 --extend --out " + folder);
            QCOMPARE(verdictIn(folder)["looks"], folder == u"released" ? 2 : 1);
        }
    }

    void statsReadsAColumnForEachGroup() {
        writeFile(m_box.path("wide.csv"), "run,slow,quick\n1,30,10\n2,,20\n3,50,40\n");
        const QString ranking = "stats wide.csv --wide slow,quick --pair run --rank --lower";
        VERIFY_CONTAINS(m_box.cli(ranking).output, "\n,quick,2,1,friedman,2,");
        VERIFY_CONTAINS(m_box.cli(ranking + " --empty-is-worst").output, "\n,quick,3,1,friedman,3,");
        VERIFY_CONTAINS(m_box.cli("stats wide.csv --wide slow,quick").output, "\nslow,quick,2,3,40,20,mann_whitney,5,");
        VERIFY_CONTAINS(m_box.cli("stats wide.csv --wide slow").refusal(), "two columns or more");
    }

    void killedAgainAndAgainItEndsTheSame() {
        // Each attempt is killed as soon as it has finished a few more runs.
        const QString attempt =
            command("--threads 1 --out killed") +
            R"( & until [ $(cat killed/journal.txt | wc -l) -ge %1 ]; do sleep 0.01; done; kill -9 $!; wait)";
        for (const int runs : {2, 7, 12}) {
            m_box.run(attempt.arg(runs));
        }
        m_box.run("printf '0123 {\"run\":2' >> killed/journal.txt");
        const Outcome outcome = m_box.run(command("--out killed"));
        VERIFY_CONTAINS(outcome.errors, "Runs kept from before");
        QCOMPARE(difference("killed"), "");
    }

    void aFolderOfAnotherExperimentIsLeftAlone() {
        m_box.run("cp -r whole other; mkdir foreign; echo mine > foreign/runs.csv");
        VERIFY_CONTAINS(m_box.run(command("--seed 5 --out other")).refusal(),
                        "different experiment (\"seed\" differs)");
        VERIFY_CONTAINS(m_box.run(command("--shard 0/2 --out other")).refusal(), "different experiment");
        QCOMPARE(difference("other"), "");
        VERIFY_CONTAINS(m_box.run(command("--out foreign")).refusal(), "runs.csv");
        QCOMPARE(readFile(m_box.path("foreign/runs.csv")), "mine\n");
    }

    void theSlurmScriptsShardsMergeIntoTheSameBytes() {
        for (const int task : {0, 1, 2, 3}) {
            QCOMPARE(
                m_box
                    .run(QString("SLURM_ARRAY_TASK_ID=%1 SLURM_ARRAY_TASK_COUNT=3 bash '%2' whole/experiment.json s")
                             .arg(task)
                             .arg(sourcePath("resources/slurm/experiment.sbatch")))
                    .status,
                0);
        }
        QCOMPARE(m_box.cli("merge s/2 s/0 s/1 --out merged").status, 0);
        QCOMPARE(difference("merged"), "");
        QCOMPARE(m_box.run("diff -r s/0 s/3").status, 0); // The last task of --array=1-3.

        VERIFY_CONTAINS(m_box.cli("merge s/0 s/2 --out no").refusal(), "shard 1/3 is missing");
        VERIFY_CONTAINS(m_box.cli("merge s/0 s/1 s/1 s/2 --out no").refusal(), "both shard 1/3");
        m_box.run(
            "cp -r s/1 old; sed -i 's/\"engine\": 1/\"engine\": 0/' old/experiment.json; sed -i 1d s/2/journal.txt");
        const QString message = m_box.cli("merge s/0 old s/2 --out no").refusal();
        VERIFY_CONTAINS(message, "old does not match s/0 (\"engine\" differs)");
        VERIFY_CONTAINS(message, "shard 2/3 in s/2 is unfinished");
        QVERIFY(!QFile::exists(m_box.path("no")));
    }

    void aHugeExperimentIsRefusedWithItsCount() {
        VERIFY_CONTAINS(
            m_box.cli("experiment particles --vary count=1:2000:1 --repeats 1000 --steps 1 --out huge").refusal(),
            "2000000 runs");
        VERIFY_CONTAINS(m_box.cli("experiment particles --vary count=1,2 --evaluations 5 --out huge").refusal(),
                        "budget in steps");
        QVERIFY(!QFile::exists(m_box.path("huge")));
    }

    void chartsExport() {
        for (const QString chart : {"curve", "steps", "diversity", "box", "heatmap"}) {
            QCOMPARE(m_box.run("lifebench --export-chart whole chart.svg --chart " + chart).status, 0);
            VERIFY_CONTAINS(readFile(m_box.path("chart.svg")), "Top half");
        }
        VERIFY_CONTAINS(m_box.run("lifebench --export-chart whole chart.svg --chart sweep").refusal(),
                        "this experiment has: curve");
    }

    void theReportKeepsTextAsTextAndReproducesItself() {
        writeFile(
            m_box.path("arms.json"),
            R"({"format": "lifebench", "version": 1, "model": "particles", "name": "<script>\nEND", "parameters": {"count": 20},
        "arms": [{"name": "=<img src=x>", "parameters": {"noise": 1}}, {"name": "plain"}], "repeats": 2, "steps": 10})");
        m_box.cli("experiment arms.json --out named");
        VERIFY_CONTAINS(readFile(m_box.path("named/runs.csv")), "\n'=<img src=x>,0,");
        QCOMPARE(m_box.run("lifebench --export-report named report.html").status, 0);
        const QString html = readFile(m_box.path("report.html"));
        QVERIFY(html.contains("<svg") && html.contains("&lt;img src=x&gt;") && !html.contains("<img") &&
                !html.contains("<script"));
        QXmlStreamReader commands(html.mid(html.indexOf("<pre>")).section("</body>", 0, 0));
        commands.readNextStartElement();
        m_box.run(commands.readElementText());
        QCOMPARE(m_box.run("diff -r named results").status, 0);
    }

    void itStartsFromTheBodiesOfAGenomeFile() {
        const double best = m_box.cli("run creatures --set population=8 --steps 30 --state-out elites.json")
                                .json()
                                .value("metrics")["best_distance"]
                                .toDouble();
        const QString study = "experiment elites.json --repeats 2 --steps 1 --vary ";
        QCOMPARE(m_box.cli(study + "selection=top_half,rank --out from-elites").status, 0);
        const QString rows =
            m_box
                .run(
                    "python3 -c \"import csv; print(min(float(row['best_distance']) for row in csv.DictReader(open('from-elites/runs.csv'))))\"")
                .output;
        QCOMPARE_GE(rows.toDouble(), best);
        VERIFY_CONTAINS(m_box.cli("experiment from-elites --out from-elites").errors, "Runs kept from before: 4.");
        VERIFY_CONTAINS(m_box.cli(study + "population=8,9 --out none").refusal(), "population must be 8");
    }

    void creaturesAreAuditedAndDiagnosedUnlessThatIsRefused() {
        const auto header = [&](const QString& flags, const QString& folder) {
            m_box.cli("experiment creatures --set population=4 --repeats 1 --steps 1 " + flags + " --out " + folder);
            return QString(readFile(m_box.path(folder + "/runs.csv"))).section(u'\n', 0, 0);
        };
        QVERIFY(header({}, "usual").contains("mean_pressure") && header({}, "usual").contains("best_distance_dt8"));
        const QString plain = header("--no-audit --set diagnostics=false", "plain");
        QVERIFY(!plain.contains("mean_pressure") && !plain.contains("_dt8"));
        QVERIFY(!header("--vary fitness=distance,height", "goals").contains("_dt8"));
    }
};

LIFEBENCH_SUITE(LabTest)

} // namespace lifebench::testing

#include "lab_test.moc"
