#include "core/formats/lab/journal.h"
#include "core/support/files.h"
#include "tests/app/programs.h"

#include <QDir>
#include <QRegularExpression>

namespace lifebench::testing {

/// No command costs the user a file or a result that was there before it.
class LostWorkTest : public QObject {
    Q_OBJECT

    static constexpr const char* study = "experiment floys --vary neighbors=2,3 --repeats 3 --steps 20 --out ";
    static constexpr const char* gaits = "atlas creatures --evaluations ";
    static constexpr const char* tables =
        "screen particles --set count=30 --candidates 6 --steps 5 --keep 2 --confirm-steps 0 --out ";

    [[nodiscard]] QString everyFile() const { return m_box.run("find . -type f | sort | xargs cksum").output; }
    [[nodiscard]] QString difference(const QString& arguments) const {
        const Outcome outcome = m_box.run("diff -r " + arguments);
        return outcome.output + outcome.errors;
    }
    [[nodiscard]] QStringList hiddenIn(const QString& folder) const {
        return QDir(m_box.path(folder)).entryList({".lifebench*"}, QDir::AllEntries | QDir::Hidden);
    }

    Sandbox m_box;

private Q_SLOTS:
    void initTestCase() {
        writeFile(m_box.path("r.csv"), "0.1,0.2\n0.3,0.4\n");
        m_box.cli("run chase --set count=20 --steps 3 --save run.json --state-out p.csv");
        m_box.cli("run creatures --set population=4 --steps 0 --state-out g.json");
        m_box.cli("convert chase --out preset.json");
        m_box.cli(QString(study) + "e");
        m_box.cli(QString(gaits) + "450 --out a");
        m_box.cli(QString(tables) + "s");
        QCOMPARE(m_box
                     .run("ln r.csv hard.csv && ln -s r.csv soft.csv && ln -s new.csv ahead.csv && ln -s e way && "
                          "ln e/runs.csv runs.csv && cp run.json run.png && mkdir out m && cp r.csv m/atlas.csv && "
                          "ln -s ../e/series.csv out/summary.csv")
                     .errors,
                 "");
    }

    void noOutputReplacesAnInput_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"-cli run chase --steps 1 --matrix r.csv --metrics r.csv",
                                    "-cli run chase --steps 1 --matrix r.csv --save e/../hard.csv",
                                    "-cli run chase --steps 1 --matrix soft.csv --state-out $PWD/r.csv",
                                    "-cli run chase --steps 1 --state-in p.csv --metrics p.csv",
                                    "-cli run chase --steps 1 --state-in p.csv --save p.csv",
                                    "-cli run r.csv --steps 1 --save r.csv",
                                    "-cli run g.json --steps 1 --save g.json",
                                    "-cli run preset.json --steps 1 --save preset.json",
                                    "-cli run chase --steps 1 --save ahead.csv --metrics new.csv",
                                    "-cli run chase --steps 1 --save way/x --metrics e/x",
                                    "-cli run chase --steps 1 --metrics way/runs.csv",
                                    "-cli run e --steps 1 --metrics runs.csv",
                                    "-cli convert chase --matrix r.csv --out r.csv",
                                    "-cli convert r.csv --out soft.csv",
                                    "-cli convert chase --out s/rank-01.json",
                                    "-cli analyze e --out out",
                                    "-cli atlas cells --matrix m/atlas.csv --evaluations 1 --out m",
                                    " --export-report e e/journal.txt",
                                    " --export-chart e/experiment.json runs.csv",
                                    " --export-chart a a/atlas.csv",
                                    " --export-picture run.png run.png",
                                    " --export-chart run.json x.png --export-picture run.json ./x.png"}) {
            QTest::newRow(command) << QString("lifebench") + command;
        }
    }

    void noOutputReplacesAnInput() {
        QFETCH(QString, command);
        const QString before = everyFile();
        VERIFY_CONTAINS(m_box.run(command).refusal(), QRegularExpression("name the same file|belongs to the results"));
        QCOMPARE(everyFile(), before);
    }

    void goingOnInPlaceStaysAllowed() {
        for (const char* command :
             {"-cli run run.json --steps 1 --save run.json", "-cli run g.json --steps 1 --state-out g.json",
              "-cli run chase --steps 1 --state-in p.csv --state-out p.csv",
              "-cli experiment e/experiment.json --out e", " --export-chart e e/chart.csv",
              " --export-chart e e/chart.csv"}) {
            QCOMPARE(m_box.run(QString("lifebench") + command).status, 0);
        }
        QFile::remove(m_box.path("e/chart.csv"));
    }

    void aDamagedAtlasIsMendedAndItsLineKept() {
        m_box.run("cp -r a hurt; sed -i 3s/kind/kinx/ hurt/atlas.journal; touch hurt/cell-99-99.json");
        const QByteArray line = readFile(m_box.path("hurt/atlas.journal")).split('\n')[2];
        VERIFY_CONTAINS(m_box.run("lifebench --export-chart hurt map.csv").errors, "atlas.journal is damaged");
        const Outcome outcome = m_box.cli(QString(gaits) + "1 --out hurt");
        VERIFY_CONTAINS(outcome.errors, "atlas.journal is damaged");
        QCOMPARE(outcome.json()["evaluations"].toInt(), 450);
        QCOMPARE(difference("a hurt"), "Only in hurt: atlas.journal.damaged\n");
        QCOMPARE(readFile(m_box.path("hurt/atlas.journal.damaged")), line + '\n');
    }

    void anAtlasOfAnotherEngineIsShownButNotMixed() {
        m_box.run("cp -r a other");
        const QByteArray journal = readFile(m_box.path("a/atlas.journal"));
        const qsizetype end = journal.indexOf('\n');
        QJsonObject head = QJsonDocument::fromJson(unsealedLine(journal.left(end))).object();
        head["engine"] = engineRevision + 1;
        writeFile(m_box.path("other/atlas.journal"), sealedLine(head) + journal.mid(end + 1));
        VERIFY_CONTAINS(m_box.cli(QString(gaits) + "500 --out other").refusal(), "differs in \"engine\"");
        const Outcome drawn = m_box.run("lifebench --export-chart other map.csv");
        QCOMPARE(drawn.status, 0);
        VERIFY_CONTAINS(drawn.errors, "cannot go on");
    }

    void aDamagedExperimentSaysSo() {
        m_box.run("cp -r e dented; sed -i 2s/seed/sead/ dented/journal.txt");
        for (const QString& command : {QString("analyze dented --out answer"), QString(study) + "dented"}) {
            VERIFY_CONTAINS(m_box.cli(command).errors, "journal.txt is damaged");
        }
        QCOMPARE(difference("e dented"), "Only in dented: journal.txt.damaged\n");
    }

    void aScreeningOutlivesAFailedWrite() {
        const QString screen = tables;
        m_box.run("mkdir -p late/ranking.csv; touch late/screening.journal");
        const Outcome failed = m_box.cli(screen + "late");
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.errors, "the scores are kept");
        m_box.run("rmdir late/ranking.csv; touch late/rank-07.json");
        VERIFY_CONTAINS(m_box.cli(screen + "late --seed 3").refusal(), "earlier screening");
        VERIFY_CONTAINS(m_box.cli(screen + "late").errors, "Tables kept from before: 6.");
        QCOMPARE(difference("late s"), "");
    }

    void editedSettingsAreNoticed() {
        m_box.cli("run run.json --steps 2 --set friction=0.125 --set 'rules[0][0]=-0' --save live.json");
        const auto afterEdit = [this](const QString& edit) {
            return m_box.run("sed '" + edit + "' live.json >edited.json; lifebench-cli run edited.json --steps 0");
        };
        for (const char* harmless : {"", "s/^ *//", "s/\"name\": \"/&My /", "/^  \"checksum\"/d"}) {
            QCOMPARE(afterEdit(harmless).errors, "");
        }
        for (const char* edit : {"s/\"seed\": /&1/", "s/\"radius\": /&1/", "s/0.125/0.25/"}) {
            const Outcome outcome = afterEdit(edit);
            QCOMPARE(outcome.status, 0);
            VERIFY_CONTAINS(outcome.errors, "changed outside Lifebench");
        }
    }

    void anAnalysisLeavesNothingOfTheLast() {
        m_box.cli("experiment problems --vary population=4,6 --repeats 2 --evaluations 30 --out bits");
        m_box.cli("analyze bits --iohanalyzer --out asked");
        QVERIFY(QFile::exists(m_box.path("asked/iohanalyzer.csv")));
        QCOMPARE(m_box.cli("analyze e --out asked").status, 0);
        QVERIFY(!QFile::exists(m_box.path("asked/iohanalyzer.csv")));
    }

    void anInterruptedFilmLeavesNothing() {
        const QString film = "mkdir -p films; lifebench --export-film floys films/long --steps 100000 --pixels 64x64 & "
                             "until ls films/.lifebench*/film/*.png || ! kill -0 $!; do sleep 0.02; done; ";
        QCOMPARE(m_box.run(film + "kill -TERM $!; wait $!").status, 1);
        QCOMPARE(hiddenIn("films"), QStringList());
        m_box.run(film + "kill -KILL $!; wait $!; touch films/.lifebench-mine");
        QCOMPARE(hiddenIn("films").size(), 2);
        m_box.cli("convert chase --out films/any.json");
        QCOMPARE(hiddenIn("films"), QStringList{".lifebench-mine"});
    }

    void aDisplayThatCannotBeUsedIsExplained() {
        const Outcome outcome = m_box.run("XDG_RUNTIME_DIR=$PWD WAYLAND_DISPLAY=none lifebench");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "qt6-wayland");
    }
};

LIFEBENCH_SUITE(LostWorkTest)

} // namespace lifebench::testing

#include "lost_work_test.moc"
