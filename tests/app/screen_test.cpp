#include "core/formats/lab/search/search_folder.h"
#include "core/formats/open.h"
#include "core/support/files.h"
#include "tests/app/programs.h"

#include <QDir>

namespace lifebench::testing {

class ScreenTest : public QObject {
    Q_OBJECT

    static QString command(const QString& more) {
        return "lifebench-cli screen particles --set count=80 --set noise=0.1 --candidates 12 --steps 45 --keep 3 --confirm-steps 0 " +
               more;
    }

    [[nodiscard]] QStringList column(const QString& folder, const QString& name) const {
        const QStringList lines = QString(readFile(m_box.path(folder + "/ranking.csv"))).trimmed().split(u'\n');
        QStringList cells;
        for (const QString& line : lines.mid(1)) {
            cells << line.split(u',').value(lines.front().split(u',').indexOf(name));
        }
        return cells;
    }

    [[nodiscard]] QStringList filesIn(const QString& folder) const {
        return QDir(m_box.path(folder)).entryList(QDir::Files | QDir::Hidden);
    }

    Sandbox m_box;

private Q_SLOTS:
    void initTestCase() {
        QCOMPARE(m_box.run(command("--out first")).status, 0);
        QCOMPARE(filesIn("first").join(u' '), "rank-01.json rank-02.json rank-03.json ranking.csv screening.txt");
        QCOMPARE(column("first", "rank").size(), 12);
    }

    void eachPresetReplaysItsRow() {
        for (qsizetype place = 0; place < 3; ++place) {
            const Outcome outcome = m_box.cli("run --steps 45 first/" + column("first", "file")[place]);
            QCOMPARE(outcome.hash(), column("first", "hash")[place]);
            QCOMPARE(outcome.json()["metrics"].toObject()["displacement"].toDouble(),
                     column("first", "displacement")[place].toDouble());
        }
        QCOMPARE(column("first", "file")[3], "");
    }

    void threadsChangeNoByteAndFlagsChangeTheRanking() {
        QCOMPARE(m_box.run(command("--threads 5 --out again && diff -r first again")).status, 0);
        m_box.run(command("--seed 8 --out other"));
        QVERIFY(!column("other", "seed").contains(column("first", "seed").front()));
        m_box.run(command("--variety 0 --speed-weight 0 --travel-weight 0 --structure-weight 0 --out lumps"));
        const QStringList cohesions = column("lumps", "cohesion");
        QVERIFY(std::is_sorted(cohesions.begin(), cohesions.end(),
                               [](const QString& a, const QString& b) { return a.toDouble() > b.toDouble(); }));
        VERIFY_CONTAINS(m_box.run(command("--min-speed 50 --max-speed 60 --out fast")).errors,
                        "No table has its speed");
    }

    void threadsChangeNoVerdict() {
        const QString confirming =
            "lifebench-cli screen cells --set count=400 --set width=400 --set height=250 --max-particles 100 "
            "--candidates 30 --steps 100 --keep 3 --confirm-steps 600 ";
        QCOMPARE(m_box.run(confirming + "--threads 1 --out one").status, 0);
        QCOMPARE(m_box.run(confirming + "--threads 7 --out many && diff -r one many").status, 0);
        QCOMPARE(column("one", "lasts").first(3), QStringList(3, "1"));
        QCOMPARE_GT(column("one", "late_speed").front().toDouble(), 0.06);
        QCOMPARE(m_box.run(confirming + "--thorough --out whole && grep thorough=true whole/screening.txt").status, 0);
    }

    void likeScreensMutations() {
        QCOMPARE(
            m_box.cli("screen first/rank-01.json --like --candidates 4 --steps 5 --confirm-steps 0 --out bred").status,
            0);
        const Table parent = openPreset(m_box.path("first/rank-01.json")).preset.parameters.table("rules");
        const Table child = openPreset(m_box.path("bred/rank-04.json")).preset.parameters.table("rules");
        QVERIFY(parent != child);
        for (std::size_t cell = 0; cell < parent.cells().size(); ++cell) {
            VERIFY_NEAR(child.cells()[cell], parent.cells()[cell], 0.6);
        }
    }

    void anEarlierResultIsLeftAlone() {
        const QByteArray before = readFile(m_box.path("first/ranking.csv"));
        VERIFY_CONTAINS(m_box.run(command("--seed 3 --out first")).refusal(), "already holds ranking.csv");
        QCOMPARE(readFile(m_box.path("first/ranking.csv")), before);
        VERIFY_CONTAINS(m_box.run("mkdir part; cp first/rank-03.json part; " + command("--out part")).refusal(),
                        "rank-03.json");
        const FolderLock taken(m_box.path("taken"));
        VERIFY_CONTAINS(m_box.run(command("--out taken")).refusal(), "another run is using it");
    }

    void aFailedWriteLeavesNoHalfResult() {
        const Outcome outcome = m_box.run("ulimit -f 8; " + command("--out full"));
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "cannot be written");
        QCOMPARE(filesIn("full"), QStringList{"screening.journal"});
        VERIFY_CONTAINS(m_box.run(command("--out full")).errors, "Tables kept from before");
        QCOMPARE(m_box.run("diff -r first full").status, 0);
    }

    void badInputIsRefusedBeforeAnyWork() {
        for (const auto& [arguments, cause] :
             {std::pair("floys", "no rule table"),
              {"particles --candidates 0", "--candidates is 0"},
              {"particles --keep 2.5", "--keep is 2.5"},
              {"particles --steps many", "--steps is many"},
              {"particles --min-speed 3 --max-speed 1", "speed band"},
              {"particles --max-speed 1,500", "--max-speed is 1,500"},
              {"particles --variety 2", "from 0 to 1"},
              {"particles --set count=0", "at least 2 particles"},
              {"particles --cohesion-weight 0 --speed-weight 0 --structure-weight 0 --travel-weight 0",
               "weights are all 0"}}) {
            VERIFY_CONTAINS(m_box.cli(QString("screen --out never ") + arguments).refusal(), cause);
        }
        QVERIFY(!QFileInfo::exists(m_box.path("never")));
        VERIFY_CONTAINS(m_box.run(command("--out first/ranking.csv")).refusal(), "it is a file");
    }
};

LIFEBENCH_SUITE(ScreenTest)

} // namespace lifebench::testing

#include "screen_test.moc"
