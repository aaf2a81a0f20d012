#include "core/formats/lab/outside/reading_guess.h"
#include "core/formats/own/built_ins.h"
#include "core/support/files.h"
#include "tests/ui/lab/compare_driver.h"
#include "ui/compare/outside/table_dialog.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>

namespace lifebench::testing {

/// Compare with results that were made elsewhere.
class OutsideTableTest : public QObject {
    Q_OBJECT

    /// The tasks differ far more than the methods, so only a paired test finds that `fast` always has the least.
    static QByteArray tasksInRows() {
        QByteArray text = R"("","slow","fast","middling")";
        for (int task = 0; task < 12; ++task) {
            text += QStringLiteral("\n\"task%1\",%2,%3,%4")
                        .arg(task)
                        .arg(100 * task + 9)
                        .arg(100 * task + 1)
                        .arg(100 * task + 4)
                        .toUtf8();
        }
        return text + '\n';
    }

    /// Returns once its preview is there.
    static void openTable(CompareDriver& user, const QByteArray& text) {
        writeFile(user.path("theirs.csv"), text);
        user.answerFileDialog(user.path("theirs.csv"));
        user.push("Open…");
        QTRY_VERIFY(user.compare().findChild<lab::TableDialog*>() != nullptr);
        QTRY_VERIFY(user.offers("Compare") || user.part<QLabel>("fault").isVisible());
    }

    template <typename Widget> static Widget& field(CompareDriver& user, const QString& name) {
        const QList<Widget*> all = user.part<lab::TableDialog>().findChildren<Widget*>();
        return **std::ranges::find_if(all, [&](const Widget* each) { return each->accessibleName().startsWith(name); });
    }

    static void take(CompareDriver& user) {
        QTRY_VERIFY(user.offers("Compare"));
        const std::shared_ptr<const lab::OutsideTable> table = user.part<lab::TableDialog>().table();
        Driver::click("Compare", &user.part<lab::TableDialog>());
        QTRY_VERIFY(user.findings().study.table == table && user.compare().findChild<lab::TableDialog*>() == nullptr);
    }

private Q_SLOTS:
    void theColumnsAreGuessed_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("groupValuePairByTime");
        QTest::newRow("plain") << "name,x a,1 a,2 b,3 b,4"
                               << "name|x|||";
        QTest::newRow("seeds") << "seed,Algorithm,best,seconds 1,a,1,5 2,a,2,6 1,b,3,7 2,b,4,8"
                               << "Algorithm|best|seed||";
        QTest::newRow("a value a task") << "dataset,model,error s,a,1 t,a,2 s,b,3 t,b,4"
                                        << "model|error|dataset|| lower";
        QTest::newRow("tasks and repeats") << "task,method,score s,a,1 s,a,2 s,b,3 s,b,4 t,a,5 t,a,6 t,b,7 t,b,8"
                                           << "method|score||task|";
        QTest::newRow("curves")
            << "method,run,gen,fitness a,1,1,1 a,1,2,2 a,2,1,3 a,2,2,4 b,1,1,5 b,1,2,6 b,2,1,7 b,2,2,8"
            << "method|fitness|run||gen";
        QTest::newRow("wide") << "run,a,b 1,5,6 2,7,8 3,7,9"
                              << "|a+b|run||";
        QTest::newRow("wide, with names") << "problem,a,b s,5,6 t,7,8"
                                          << "|a+b|problem||";
    }

    void theColumnsAreGuessed() {
        QFETCH(QString, rows);
        const TableReading read = guessedReading(shapeOfTable(rows.replace(u' ', u'\n')));
        const QStringList parts{read.group, read.value + read.wide.join(u'+'), read.pair, read.by.join(u'+'),
                                read.time};
        QTEST(QString(parts.join(u'|') + (read.lower ? " lower" : "")), "groupValuePairByTime");
    }

    void aTableGetsTheVerdictTheDiagramAndTheReport() {
        CompareDriver user(builtInPreset("problems"));
        const QString form = user.planned().preset.name;
        openTable(user, tasksInRows());
        VERIFY_CONTAINS(user.part<QLabel>("notices").text(), "Arms: 3. Runs: 36. They are tested in pairs.");
        CompareDriver::choose(field<QComboBox>(user, "Direction"), "Lower is better");
        take(user);
        VERIFY_CONTAINS(user.verdict(), "fast wins");
        QVERIFY(!user.offers("Start") && user.part<ChartView>("box").isVisible());
        QCOMPARE(user.part<ChartView>("box").chart().boxes[0].dots[0].id, -1);
        VERIFY_CONTAINS(QString(user.part<ChartView>("box").figure().csv()), "\nfast,101\n");
        user.showPage("Ranks");
        const RankDiagram diagram = user.part<ChartView>("ranks").chart().ranking;
        QVERIFY(diagram.ranks[0].name == u"fast" && diagram.ranks[0].rank == 1);
        VERIFY_NEAR(diagram.criticalDifference.value(), 2.344 * std::sqrt(3.0 * 4 / (6 * 12)), 1e-3);

        QVERIFY(QDir().mkpath(user.path("out")));
        user.answerFileDialog(user.path("out"));
        user.push("Export All…");
        for (const char* words : {"fast wins", "Critical difference", "From theirs.csv"}) {
            VERIFY_CONTAINS(QString(readFile(user.path("out/report.html"))), words);
        }
        user.push("Close the Table");
        QTRY_COMPARE(user.findings().study.name(), form);
        QVERIFY(user.offers("Start"));
        user.window().files().open(user.path("out"));
        QTRY_VERIFY(user.verdict().contains("fast wins"));
    }

    void aWrongChoiceIsExplainedAndCannotBeTaken() {
        CompareDriver user(builtInPreset("problems"));
        openTable(user, "method,note,score\na,x,1\na,y,2\nb,z,3\nb,w,4\n");
        CompareDriver::choose(field<QComboBox>(user, "note"), "Value");
        QTRY_VERIFY(user.part<QLabel>("fault").text().contains("one for Value"));
        CompareDriver::choose(field<QComboBox>(user, "score"), "Not used");
        QTRY_VERIFY(user.part<QLabel>("fault").text().contains("ine 2"));
        QVERIFY(!user.offers("Compare"));
    }

    void itsArmsJoinAnExperimentUnpairedAndMarked() {
        Preset world = builtInPreset("problems");
        world.change({{"length", 20.0}, {"population", 10.0}});
        CompareDriver user(world);
        user.setSize("3", "40");
        user.runToTheEnd("Start");
        const std::size_t own = user.findings().arms.size();
        openTable(user, "method,seed,best\nCMA,1,21\nCMA,2,22\nCMA,3,23\nCMA,4,24\n");
        QTest::keyClick(&field<QAbstractButton>(user, "Add its arms"), Qt::Key_Space);
        take(user);
        QCOMPARE(user.analysis().verdict.panels[0].arms[0].name.words, "CMA (outside)");
        VERIFY_CONTAINS(user.verdict(), "tested unpaired");
        QVERIFY(!user.findings().comparisonOf(0, 0, own)->paired && user.findings().comparisonOf(0, 0, 1)->paired);
        QCOMPARE(user.analysis().armsForPodium().size(), own);

        user.fillIn(user.part<QWidget>("repeats"), "4");
        user.runToTheEnd("Extend");
        QCOMPARE(user.findings().arms.size(), own + 1);
        QVERIFY(QDir().mkpath(user.path("both")));
        user.answerFileDialog(user.path("both"));
        user.push("Save As…");
        QTRY_COMPARE(user.compare().folder(), user.path("both"));
        user.push("Close the Table");
        QTRY_COMPARE(user.findings().arms.size(), own);
        user.compare().open(user.path("both"));
        QTRY_COMPARE(user.findings().arms.size(), own + 1);
    }
};

LIFEBENCH_SUITE(OutsideTableTest)

} // namespace lifebench::testing

#include "outside_table_test.moc"
