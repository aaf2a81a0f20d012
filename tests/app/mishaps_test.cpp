#include "core/support/files.h"
#include "tests/app/programs.h"

#include <QDir>

namespace lifebench::testing {

class MishapsTest : public QObject {
    Q_OBJECT

    /// Sends the signal once the shell condition holds; by default, once the verb has computed for a while.
    static Outcome signalled(const Sandbox& box, const QString& arguments, const QString& signal,
                             const QString& ready = "[ $(cut -d' ' -f14 /proc/$!/stat) -gt 40 ]") {
        return box.run("env --default-signal lifebench-cli " + arguments + " & until " + ready +
                       " || ! kill -0 $!; do sleep 0.02; done; kill -" + signal + " $!; wait $!");
    }

    static QStringList filesIn(const Sandbox& box) { return QDir(box.path(".")).entryList(QDir::Files | QDir::Hidden); }

private Q_SLOTS:
    void anInterruptedRunKeepsTheOldFileAndItsOwnWork() {
        const Sandbox box;
        writeFile(box.path("a.json"), "precious");
        const Outcome outcome = signalled(box, "run chase --steps 1e12 --save a.json --metrics m.csv", "INT");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.output, "");
        QCOMPARE(readFile(box.path("a.json")), "precious");
        const QStringList files = filesIn(box);
        QCOMPARE(files.size(), 2);
        VERIFY_CONTAINS(outcome.errors, "the run so far is saved in " + files.front());
        const Outcome replayed = box.cli("run --replay " + files.front());
        QCOMPARE(QString("a-step-%1.json").arg(replayed.json()["step"].toInt()), files.front());
    }

    void anInterruptedExperimentResumesToTheSameTables() {
        const Sandbox box;
        const QString experiment =
            "experiment floys --vary neighbors=2,3 --repeats 40 --steps 6000 --set sample_interval=2000 --threads 1 --out ";
        const Outcome outcome = signalled(box, experiment + "parts", "TERM", "[ -s parts/journal.txt ]");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "the same command resumes");
        QVERIFY(!QFile::exists(box.path("parts/.lock")));
        VERIFY_CONTAINS(box.cli(experiment + "parts").errors, "Runs kept from before");
        box.cli(experiment + "whole");
        QCOMPARE(box.run("diff -r parts whole").status, 0);
    }

    void anInterruptedScreeningRanksWhatHasFinished() {
        const Sandbox box;
        const Outcome outcome =
            signalled(box, "screen particles --set count=50 --candidates 100000 --out found", "INT");
        QCOMPARE(outcome.status, 1);
        const qsizetype rows = readFile(box.path("found/ranking.csv")).count('\n') - 1;
        VERIFY_CONTAINS(outcome.errors, QString("interrupted after %1 of 100000").arg(rows));
        QVERIFY(!QFile::exists(box.path("found/.lock")));
    }

    void noOutputOfAnotherKindReplacesTheInput() {
        const Sandbox box;
        box.cli("run chase --set count=20 --steps 30 --save a.json");
        const QByteArray saved = readFile(box.path("a.json"));
        for (const char* command : {"run a.json --steps 1 --metrics ./a.json",
                                    "run a.json --steps 1 --state-out a.json", "convert a.json --out a.json"}) {
            VERIFY_CONTAINS(box.cli(command).refusal(), "name the same file");
        }
        QCOMPARE(readFile(box.path("a.json")), saved);
        QCOMPARE(
            box.run("lifebench-cli convert a.json --out p.json && lifebench-cli convert p.json --seed 1 --out p.json")
                .status,
            0);
        VERIFY_CONTAINS(
            box.run(R"(sed '0,/"step": 30/s//"step": 5/' a.json >b.json; lifebench-cli run b.json --steps 1)")
                .refusal(),
            "from 30 to");
    }

    void aWriteThatIsCutShortSaysWhy() {
        VERIFY_CONTAINS(Sandbox().run("ulimit -f 1; LC_ALL=C lifebench-cli run chase --steps 1 --save a.json").errors,
                        "File too large");
    }

    void aMistypedFlagIsQuotedAsTyped() {
        VERIFY_CONTAINS(Sandbox().cli("screen chase --out x --candidats 3").refusal(), "--candidats 3");
    }

    void anyOtherVerbEndsWithAMessage() {
        const Sandbox box;
        box.run("mkfifo slow");
        for (const char* verb : {"convert slow --out x", "evaluate slow", "stats slow --group a --value b"}) {
            const Outcome outcome = signalled(box, verb, "INT", "exec 3>slow");
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.errors, "no file was left half written");
        }
    }

    void aFileSizeLimitLeavesEveryOldFile_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"lifebench-cli run chase --steps 1 --state-out old.svg",
              "lifebench-cli run chase --steps 400 --metrics old.svg",
              "lifebench-cli convert chase --to tom-mohr --out old.svg", "lifebench --export-chart run.json old.svg"}) {
            QTest::newRow(command) << command;
        }
    }

    void aFileSizeLimitLeavesEveryOldFile() {
        QFETCH(QString, command);
        const Sandbox box;
        box.cli("run chase --steps 30 --save run.json");
        writeFile(box.path("old.svg"), "precious");
        const Outcome outcome = box.run("ulimit -f 1; " + command);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "old.svg: cannot be written");
        QCOMPARE(readFile(box.path("old.svg")), "precious");
        QCOMPARE(filesIn(box), (QStringList{"old.svg", "run.json"}));
    }

    void aFullDiskIsReportedAndCostsNoOtherFile() {
        const Sandbox box;
        const Outcome outcome = box.cli("run chase --steps 1 --save /dev/full --metrics m.csv");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "/dev/full: cannot be written");
        QCOMPARE(filesIn(box), QStringList{"m.csv"});
        for (const QString arguments : {"run chase --steps 1", "presets", "--help"}) {
            const Outcome printed = box.cli(arguments + " >/dev/full");
            QCOMPARE(printed.status, 1);
            VERIFY_CONTAINS(printed.errors, "standard output cannot be written");
        }
    }

    void standardOutputIsAddedToAndNeverReplaced() {
        const Sandbox box;
        box.run("echo before >log; lifebench-cli run chase --steps 1 --metrics /dev/stdout >>log");
        QVERIFY(readFile(box.path("log")).startsWith("before\nstep,"));
        QVERIFY(readFile(box.path("log")).endsWith("}\n"));
    }

    void hugeFilesAreRefusedFromTheirFirstBytes() {
        const Sandbox box;
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        const QString cli = "lifebench-cli run --threads 1 --steps 1 ";
#else
        const QString cli = "ulimit -d 100000; lifebench-cli run --threads 1 --steps 1 ";
#endif
        const auto beginning = [&](const QString& head, const QString& size, const QString& flags = {}) {
            return box
                .run("printf '" + head + "%70000s' '' >big; truncate -s " + size + " big; " + cli + flags + " big")
                .refusal();
        };
        VERIFY_CONTAINS(beginning("1,2", "900M"), "big: it is larger than the limit of 4 MiB");
        VERIFY_CONTAINS(beginning("{\"format\": ", "900M"), "limit of 64 MiB");
        VERIFY_CONTAINS(beginning("{\"kind\": \"run\"", "2G"), "limit of 1024 MiB");
        VERIFY_CONTAINS(beginning("PK\\3\\4", "900M"), "limit of 256 MiB");
        VERIFY_CONTAINS(beginning("film\\0\\1", "900M", "chase --state-in"), "not a text file");
        VERIFY_CONTAINS(box.run("yes 1 | (" + cli + "/dev/stdin)").refusal(), "limit of 4 MiB");
    }

    void aGermanLocaleChangesNoFile() {
        const Sandbox box;
        QCOMPARE(box.run("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8").status, 0);
        const QString work =
            "mkdir -p \"$to\" && cd \"$to\" && "
            "lifebench-cli convert chase --set friction=0,5 --to tom-mohr --out '世界 1.zip' && "
            "lifebench-cli run '世界 1.zip' --steps 20 --save '运行 1.json' --state-out s.csv --metrics m.csv >out && "
            "lifebench-cli experiment '运行 1.json' --vary dt=0.5,1.5 --repeats 2 --steps 5 --out '实验 1' && "
            "lifebench-cli stats '实验 1/runs.csv' --group arm --value mean_speed >stats && "
            "lifebench --export-chart '运行 1.json' '图 1.csv'";
        QCOMPARE(box.run("export LC_ALL=C to=plain; " + work).status, 0);
        QCOMPARE(box.run("export LOCPATH=$PWD LC_ALL=de_DE.UTF-8 to='grüße 文件'; " + work).status, 0);
        const Outcome difference = box.run("diff -r plain 'grüße 文件'");
        QVERIFY2(difference.status == 0, qPrintable(difference.output));
    }

    void aTableInACodePageReadsTheSameInEveryLocale() {
        const Sandbox box;
        const QString east = "群,値\n表,1\n表,2\n能,3\n能,5\n";
        const QString west = "année,durée\ncafé,1\ncafé,2\ncrème,3\ncrème,5\n";
        for (const auto& [table, codePage] : {std::pair(east, "GBK"), {east, "CP932"}, {west, "CP1252"}}) {
            writeFile(box.path("utf8.csv"), table.toUtf8());
            QCOMPARE(box.run(QString("iconv utf8.csv -f UTF-8 -t %1 >t.csv").arg(codePage)).status, 0);
            const QStringList cells = QString(table).replace(u'\n', u',').split(u',');
            for (const char* locale : {"C", "ja_JP.UTF-8", "zh_CN.UTF-8", "ru_RU.UTF-8"}) {
                const QString command = "LC_ALL=%1 lifebench-cli stats t.csv --group %2 --value %3";
                VERIFY_CONTAINS(box.run(command.arg(locale, cells[0], cells[1])).output,
                                cells[2] + u',' + cells[6] + ",2,2");
            }
        }
    }

    void anImportedWorldTakesFlags() {
        const Sandbox box;
        box.cli("run chase --steps 9 --save run.json");
        box.cli("convert run.json --to tom-mohr --out a.zip");
        box.cli("convert a.zip --to tom-mohr --out b.zip");
        const Outcome first = box.cli("run a.zip --steps 5 --seed 3 --set friction=0.5");
        VERIFY_CONTAINS(first.errors, "Assumed");
        QCOMPARE(box.cli("run b.zip --steps 5 --set friction=0.5").hash(), first.hash());
        VERIFY_CONTAINS(box.cli("run a.zip --steps 1 --set count=5").errors, "the particles in the file are not used");
        VERIFY_CONTAINS(box.cli("convert a.zip --out a.json").errors, "will start afresh");
        QCOMPARE(box.cli("run CHASE --steps 3 --matrix a.zip").hash(), box.cli("run chase --steps 3").hash());
    }

    void aFlagNamesSandboxSciencesEngine() {
        const Sandbox box;
        writeFile(box.path("a.json"), R"({"v": 1, "types": ["forces"], "matrices": {"forces": [[0.5]]}})");
        VERIFY_CONTAINS(box.cli("run a.json --steps 0").errors, "--sandbox-engine");
        QCOMPARE(box.cli("run a.json --steps 2 --sandbox-engine gpu").hash(), box.cli("run a.json --steps 2").hash());
        QCOMPARE(box.cli("run a.json --steps 2 --sandbox-engine cpu").hash(),
                 box.cli("run a.json --steps 2 --set radius=120 --set force_scale=1").hash());
        VERIFY_CONTAINS(box.cli("run a.json --steps 0 --sandbox-engine tpu").refusal(), "cpu or gpu");
    }

    void aMessageCannotSteerTheTerminal() {
        const Sandbox box;
        const QString message = box.run(R"(printf '1,0\n0,\033[2J' >a; lifebench-cli run a --steps 1)").refusal();
        VERIFY_CONTAINS(message, "�[2J");
    }
};

LIFEBENCH_SUITE(MishapsTest)

} // namespace lifebench::testing

#include "mishaps_test.moc"
