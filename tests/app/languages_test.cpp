#include "tests/app/programs.h"

#include <QRegularExpression>

namespace lifebench::testing {

class LanguagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itFollowsTheSystem() {
        const Sandbox box;
        const QString system = "env -u LANGUAGE -u LC_ALL -u LC_MESSAGES ";
        VERIFY_CONTAINS(box.run(system + "LANG=zh_CN.UTF-8 lifebench-cli parameters floys").output, "速度各分量的上限");
        VERIFY_CONTAINS(box.run(system + "LANG=ja_JP.UTF-8 lifebench-cli presets").output, "赤は青を追い");
        VERIFY_CONTAINS(box.run(system + "LANG=de_DE.UTF-8 lifebench-cli presets").output, "Red chases Blue");
        VERIFY_CONTAINS(box.run("LANGUAGE=de:ja lifebench --help").output, "人工生命の実験室");
    }

    void faultsAreTranslated_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("core") << "run chase --steps 1 --set count=x"
                              << "不是 0 到 2000000 之间的数";
        QTest::newRow("required") << "run"
                                  << "必须给出 PRESET";
        QTest::newRow("extra") << "presets --fast"
                               << "意外的参数：--fast";
        QTest::newRow("twice") << "run chase --steps 1 --steps 2"
                               << "--steps 给出的次数过多";
        QTest::newRow("no value") << "run chase --steps"
                                  << "--steps 缺少取值";
    }

    void faultsAreTranslated() {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        VERIFY_CONTAINS(Sandbox().run("LANGUAGE=zh_CN lifebench-cli " + arguments).refusal(), message);
    }

    void theHelpHasNoEnglishHeadings() {
        static const QRegularExpression english("Usage|Options|OPTIONS|Positionals|Subcommands|REQUIRED|Print");
        const Outcome help = Sandbox().run("export LANGUAGE=ja; lifebench-cli --help && lifebench-cli run --help");
        VERIFY_CONTAINS(help.output, "--steps");
        QVERIFY2(!help.output.contains(english), qPrintable(help.output));
    }

    void filesAndResultsAreTheSameInEveryLanguage() {
        const QString work = R"(
            c=lifebench-cli
            $c run chase --steps 20 --save p.json --metrics p.csv --state-out p-state.csv
            $c run floys-evolving --steps 20 --save f.json --metrics f.csv --state-out f-state.csv
            $c run creatures --set population=4 --steps 1 --save c.json --metrics c.csv --state-out genomes.json
            $c evaluate genomes.json --audit
            for format in tom-mohr sandbox-science hunar matrix-csv; do
                $c convert chase --to $format --out $format.out
                $c convert $format.out --out $format.json
            done
            $c experiment creatures --set population=4 --vary selection=top_half,rank --repeats 2 --steps 1 --out lab >&2
            $c analyze lab --out asked >&2
            $c stats lab/runs.csv --group arm --value best_distance --pair repeat
            lifebench --export-chart f.json run-chart.csv
            lifebench --export-chart lab lab-chart.csv
            lifebench --export-chart lab box-chart.csv --chart box)";
        const Sandbox box;
        for (const QString language : {"en", "zh_CN", "ja"}) {
            const Outcome outcome =
                box.run(QString("set -e; mkdir %1; cd %1; export LANGUAGE=%1; exec >output.txt").arg(language) + work);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
            QCOMPARE(outcome.errors.contains("median"), language == u"en");
        }
        const Outcome differences = box.run("diff -r en zh_CN && diff -r en ja");
        QVERIFY2(differences.status == 0, qPrintable(differences.output.left(2000)));
    }
};

LIFEBENCH_SUITE(LanguagesTest)

} // namespace lifebench::testing

#include "languages_test.moc"
