#include "core/support/files.h"
#include "tests/app/programs.h"

#include <QDir>
#include <QImage>

namespace lifebench::testing {

class AtlasVerbTest : public QObject {
    Q_OBJECT

    static QString tables(const QString& more) {
        return "atlas cells --max-particles 60 --steps 60 --confirm-steps 100 --cells 5x4 --axes speed,mixing " + more;
    }

    [[nodiscard]] QList<QStringList> rowsIn(const QString& folder) const {
        QList<QStringList> rows;
        for (const QString& line : QString(readFile(m_box.path(folder + "/atlas.csv"))).trimmed().split(u'\n')) {
            rows << line.split(u',');
        }
        return rows;
    }

    Sandbox m_box;
    QJsonObject m_printed;

private Q_SLOTS:
    void initTestCase() {
        const Outcome outcome = m_box.cli(tables("--evaluations 130 --out first"));
        QCOMPARE(outcome.errors, "");
        m_printed = outcome.json();
    }

    void whatIsPrintedFollowsFromTheTable() {
        const QList<QStringList> rows = rowsIn("first");
        QCOMPARE(rows.front().join(u','), "column,row,fitness,file,speed,mixing,body_size,travel,structure_change");
        double sum = 0;
        for (const QStringList& row : rows.mid(1)) {
            sum += row[2].toDouble();
            const double speed = row[rows.front().indexOf("speed")].toDouble();
            QCOMPARE(row[0].toInt(), std::clamp(static_cast<int>(5 * std::log(speed / 0.1) / std::log(30)), 0, 4));
        }
        QCOMPARE_GT(rows.size(), 5);
        QCOMPARE(m_printed["qd_score"].toDouble(), sum);
        QCOMPARE(m_printed["coverage"].toDouble(), static_cast<double>(rows.size() - 1) / 20);
    }

    void aCellsFileIsTheRunThatWasScored() {
        const QList<QStringList> rows = rowsIn("first");
        const QJsonObject metrics = m_box.cli("run first/" + rows[1][3] + " --steps 60").json()["metrics"].toObject();
        QCOMPARE(metrics["structure_change"].toDouble(-1),
                 rows[1][rows.front().indexOf("structure_change")].toDouble());

        m_box.cli("atlas creatures-strict --evaluations 200 --out bodies");
        const QStringList body = rowsIn("bodies").back();
        const QString scored = m_box.cli("evaluate bodies/" + body[3]).output;
        VERIFY_NEAR(scored.split(u'\n').value(1).split(u',').value(1).toDouble(), body[2].toDouble(), 1e-9);
    }

    void threadsAndExtendingChangeNoFile() {
        m_box.cli(tables("--evaluations 50 --threads 1 --out second"));
        QCOMPARE(m_box.cli(tables("--evaluations 130 --threads 3 --out second")).json(), m_printed);
        QCOMPARE(m_box.run("diff -r first second").status, 0);
    }

    void aKillLosesOnlyTheBatchUnderWay() {
        const QString command = "lifebench-cli atlas creatures --out killed --evaluations ";
        m_box.run(
            command +
            "100000000 & until [ $(cat killed/atlas.journal | wc -l) -gt 3 ]; do sleep 0.01; done; kill -KILL $!; wait");
        const qsizetype batches = readFile(m_box.path("killed/atlas.journal")).count('\n') - 1;
        QCOMPARE(m_box.run(command + "1").json()["evaluations"].toInteger(), 100 * batches);
        const QString more = QString::number(100 * batches + 100);
        m_box.run(command + more + "; lifebench-cli atlas creatures --out whole --evaluations " + more);
        QCOMPARE(m_box.run("diff -r killed whole").status, 0);
    }

    void mistakesAreRefusedBeforeAnyWork() {
        const auto refusal = [this](const QString& more) {
            return m_box.cli("atlas --evaluations 9 " + more).refusal();
        };
        VERIFY_CONTAINS(refusal("cells --axes speed,height --out none"),
                        "unknown axis \"height\"; this model has speed");
        VERIFY_CONTAINS(refusal("cells --axes speed,speed --out none"), "must differ");
        VERIFY_CONTAINS(refusal("cells --cells 101x3 --out none"), "from 1 to 100");
        VERIFY_CONTAINS(refusal("creatures --steps 5 --out none"), "only to an atlas of rule tables");
        VERIFY_CONTAINS(refusal("floys --out none"), "has no atlas");
        QVERIFY(!QDir(m_box.path("none")).exists());
        VERIFY_CONTAINS(m_box.cli(tables("--evaluations 999 --random --out first")).refusal(), "differs in \"random\"");
        VERIFY_CONTAINS(m_box.cli(tables("--evaluations 999 --set friction=0.5 --out first")).refusal(),
                        "\"friction\"");
        VERIFY_CONTAINS(m_box.cli("screen cells --out first").refusal(), "another atlas");
    }

    void itIsDrawnWithNoDisplay() {
        QCOMPARE(m_box.run("lifebench --export-chart first map.svg --chart atlas").errors, "");
        VERIFY_CONTAINS(QString(readFile(m_box.path("map.svg"))), "Mixing of species");
        m_box.run("for type in png pdf; do lifebench --export-chart first poster.$type --chart poster; done");
        QCOMPARE_GT(QImage(m_box.path("poster.png")).width(), 3000);
        QVERIFY(readFile(m_box.path("poster.pdf")).startsWith("%PDF"));
        VERIFY_CONTAINS(m_box.run("lifebench --export-chart first a.svg --chart box").refusal(),
                        "atlas, progress and poster");
    }
};

LIFEBENCH_SUITE(AtlasVerbTest)

} // namespace lifebench::testing

#include "atlas_verb_test.moc"
