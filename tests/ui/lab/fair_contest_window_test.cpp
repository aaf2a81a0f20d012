#include "core/formats/lab/experiment_folder.h"
#include "core/models/models.h"
#include "tests/ui/lab/compare_driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTabWidget>

namespace lifebench::testing {

class FairContestWindowTest : public QObject {
    Q_OBJECT

    static QCheckBox& tickOf(CompareDriver& user, const QString& text) {
        const QList<QCheckBox*> all = user.compare().findChildren<QCheckBox*>();
        return **std::ranges::find(all, text, &QCheckBox::text);
    }

    static void tick(CompareDriver& user, const QString& text) {
        QTest::mouseClick(&tickOf(user, text), Qt::LeftButton, {}, {8, 8});
    }

    static Figure figureOn(CompareDriver& user, const QString& title, const QString& key) {
        user.showPage(title);
        return user.part<ChartView>(key).figure();
    }

private Q_SLOTS:
    void tuningIsOneTickWithItsCostInView() {
        CompareDriver user(particlePreset({"count=20"}));
        QVERIFY(!tickOf(user, "Tune each method first").isVisible());
        user.chooseStudy("Tuned against untuned");
        user.setSize("6", "1000");
        tick(user, "Tune each method first");
        user.runToTheEnd("Start");

        tick(user, "Tune each method first");
        user.fillIn(user.part<QWidget>("tuningRuns"), "12");
        VERIFY_CONTAINS(user.status(), "Runs kept: 24. Runs to make: 72.");
        user.runToTheEnd("Extend");
        VERIFY_CONTAINS(user.verdict(), "tuned with 12 other runs");
        QCOMPARE(figureOn(user, "Before and after", "tuned").charts.at(0).boxes.size(), 8);
        QCOMPARE(figureOn(user, "Tuning", "tuning").charts.at(0).xTitle, "Mutation rate");
        QCOMPARE(user.analysis().tables.back().shown.rows.size(), 4U);

        // Another question needs no new tuning.
        CompareDriver::choose(user.part<QComboBox>("metric"), "Best fitness");
        QTRY_VERIFY(user.analysis().verdict.subject.contains("tuned for “Solved at”"));
        QVERIFY(!user.part<QWidget>("outdated").isVisible());
        QCOMPARE(readExperimentFolder(user.compare().folder()).tally().toGo, 0U);
    }

    void championsAreTestedOnOtherLandscapes() {
        CompareDriver user(presetWith(modelNamed("problems"), {"problem=nk", "length=20", "k=2", "population=10"}));
        user.setSize("3", "60");
        QVERIFY(user.planned().perRepeat.isEmpty());
        tick(user, "A new landscape in each repeat");
        auto& form = user.part<QTabWidget>("form");
        form.setCurrentIndex(2);
        CompareDriver::click("+ Parameter", form.currentWidget());
        QCOMPARE(user.planned().perRepeat, "instance");
        QCOMPARE(user.planned().tests.at(0).levels.size(), 5U);
        user.runToTheEnd("Start");
        const Dot dot = figureOn(user, "Unseen ground", "test").charts.at(0).clouds.at(0).dots.at(0);
        const lab::RunResult& run = *user.findings().study.results.at(0);
        QCOMPARE(dot.at, QPointF(run.finalValue(u"best_fitness"), run.finalValue(lab::testMetric)));
    }

    void itStopsWhenItIsClear() {
        CompareDriver user(particlePreset({"count=20"}));
        user.chooseStudy("Tuned against untuned");
        tick(user, "Tune each method first");
        tick(user, "Stop when it is clear");
        user.runToTheEnd("Start");
        QCOMPARE_LT(user.findings().study.experiment->repeats, 30);
        QCOMPARE(user.analysis().verdict.panels.at(0).winners().size(), 1);
        QCOMPARE(user.planned().repeats, 30);
        VERIFY_CONTAINS(user.status(), "All runs are saved");
    }
};

LIFEBENCH_SUITE(FairContestWindowTest)

} // namespace lifebench::testing

#include "fair_contest_window_test.moc"
