#include "core/formats/lab/search/search_copy.h"
#include "core/formats/lab/search/search_folder.h"
#include "core/formats/lab/search/search_tables.h"
#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/support/files.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/search/gallery.h"
#include "ui/search/screen_window.h"
#include "ui/window/recovery.h"

#include <QDir>
#include <QPushButton>

namespace lifebench::testing {

class ScreenWindowTest : public QObject {
    Q_OBJECT

    /// The first that is shown: a screening and an atlas have options of the same name.
    template <typename Widget> Widget& part(const QString& name = {}) {
        const QList<Widget*> all = m_screen->findChildren<Widget*>(name);
        return **std::ranges::find_if(all, &QWidget::isVisible);
    }
    const search::Round& round() { return *m_screen->round(); }
    void set(const QString& option, const QString& text) { m_driver->fillIn(part<QWidget>(option), text); }

    bool hasResults() {
        const auto buttons = m_screen->findChildren<QPushButton*>();
        return std::any_of(buttons.begin(), buttons.end(), [](const QPushButton* button) {
            return button->text().startsWith("Save Results") && button->isEnabled();
        });
    }

    void runRound(const QString& button) {
        Driver::click(button, m_screen);
        QTRY_VERIFY_WITH_TIMEOUT(hasResults(), 60'000);
        QCOMPARE(round().ranking.placings.size(), 12U);
    }

    void clickTile(int row) {
        auto& gallery = part<search::Gallery>();
        QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {}, gallery.visualItemRect(gallery.item(row)).center());
    }

    std::unique_ptr<Driver> m_driver;
    search::ScreenWindow* m_screen = nullptr;

private Q_SLOTS:
    void init() {
        m_driver = std::make_unique<Driver>();
        m_driver->load(builtInPreset("cells"));
        m_screen = &m_driver->window().showScreening();
        QVERIFY(QTest::qWaitForWindowActive(m_screen));
        set("candidates", "12");
        set("steps", "60");
        set("max_particles", "150");
        set("keep", "4");
        set("confirm_steps", "0");
        runRound("Start");
    }

    void cleanup() { m_driver.reset(); }

    void aClickReplaysTheRunThatWasScored() {
        QCOMPARE(part<search::Gallery>().count(), 4);
        QTRY_VERIFY(round().pictures.contains(round().ranking.placings[3].candidate.number));
        const QImage picture = round().pictures[round().ranking.placings[3].candidate.number];
        QCOMPARE(part<search::Gallery>().item(3)->icon().pixmap(picture.size()).toImage(), picture);
        clickTile(1);
        const RunRecord record = m_driver->record();
        Run replayed(record.start);
        for (int step = 0; step < 60; ++step) {
            replayed.advance();
        }
        QCOMPARE(replayed.simulation().hash(), round().ranking.placings[1].candidate.hash);
        QVERIFY(m_driver->session().transport().isRunning());
    }

    void aDotReplaysATableThatWasNotKept() {
        auto& scatter = part<ChartView>();
        QCOMPARE(scatter.chart().clouds[0].dots.size(), 8);
        const Dot dot = scatter.chart().clouds[0].dots.front();
        QTest::mouseClick(scatter.viewport(), Qt::LeftButton, {}, scatter.placeOf(dot.at).toPoint());
        QCOMPARE(m_driver->document().preset(), round().list()->plan().presetOf(static_cast<std::size_t>(dot.id)));
    }

    void weightsRankAgainWithoutRuns() {
        const std::vector<search::Candidate> before = round().list()->candidates();
        for (const char* weight : {"cohesion_weight", "structure_weight", "travel_weight", "variety"}) {
            set(weight, "0");
        }
        set("speed_weight", "0"); // Refused: no weight would be left.
        QTRY_COMPARE(round().list()->plan().options.real("variety"), 0.0);
        const search::Placing& best = round().ranking.placings.front();
        QVERIFY(std::abs(best.score - best.parts.speed) < 1e-9);
        QVERIFY(round().list()->candidates() == before);
    }

    void finalistsAreConfirmed() {
        set("confirm_steps", "400");
        runRound("Start");
        QCOMPARE_GT(round().ranking.kept, 0U);
        for (const search::Placing& kept : std::span(round().ranking.placings).first(round().ranking.kept)) {
            QVERIFY(kept.candidate.lasts == true);
        }
    }

    void breedsFromTheChosenTableAndReturnsToFullSize() {
        const Parameters original = builtInPreset("cells").parameters;
        clickTile(0);
        const Table parent = m_driver->document().parameters().table("rules");
        runRound("More Like This");
        QVERIFY(round().list()->plan().method == search::Method::Variations);
        QVERIFY(round().list()->plan().world.parameters.table("rules") == parent);
        clickTile(0);
        const Table child = m_driver->document().parameters().table("rules");
        QVERIFY(child != parent);

        m_driver->answerQuestion("Cancel");
        QVERIFY(!m_screen->mayDropResults());
        Driver::click("Back", m_screen);
        QVERIFY(round().list()->plan().method == search::Method::Screening);

        Driver::click("Use This Table", m_screen);
        QVERIFY(!m_screen->isVisible());
        QVERIFY(m_driver->document().parameters().table("rules") == child);
        QCOMPARE(m_driver->document().parameters().real("count"), original.real("count"));
        QCOMPARE(m_driver->document().parameters().real("width"), original.real("width"));
        QCOMPARE(m_driver->record().start.parameters, m_driver->document().parameters());
    }

    void aTableThatIsUsedCountsAsUnsavedWork() {
        set("max_particles", QString::number(builtInPreset("cells").parameters.integer("count")));
        runRound("Start");
        clickTile(0);
        const Preset chosen = m_driver->document().preset();
        QVERIFY(!m_driver->session().openRun().hasUnsavedWork());
        Driver::click("Use This Table", m_screen);
        QCOMPARE(m_driver->document().preset(), chosen);
        QVERIFY(m_driver->session().openRun().hasUnsavedWork());
    }

    void roundsComeBackAfterACrash() {
        clickTile(0);
        runRound("More Like This");
        set("variety", "0.25");
        const QDir folder(m_driver->path("autosave"));
        const auto isCopied = [&] {
            const QFileInfoList files = folder.entryInfoList({"*.screening"});
            return files.size() == 2 && std::any_of(files.begin(), files.end(), [](const QFileInfo& file) {
                       return SearchCopy::from(readFile(file.filePath()))
                                  .searches.at(0)
                                  ->plan()
                                  .options.real("variety") == 0.25;
                   });
        };
        QTRY_VERIFY_WITH_TIMEOUT(isCopied(), 60'000);
        const QByteArray ranking = rankingCsv(round().list()->plan(), round().ranking);
        const Preset best = round().list()->plan().presetOf(round().ranking.placings[0].candidate.number);
        QByteArrayList left;
        for (const QFileInfo& file : folder.entryInfoList({"*.screening"}, QDir::Files, QDir::Time | QDir::Reversed)) {
            left << readFile(file.filePath());
        }
        VERIFY_CONTAINS(refusal([&] { SearchCopy::from(left[0].chopped(1)); }), "damaged");

        m_driver.reset();
        m_driver = std::make_unique<Driver>();
        for (const QByteArray& bytes : std::as_const(left)) {
            const auto copy = AutosaveFile::create(m_driver->path("autosave"), SearchCopy::suffix);
            copy->write(bytes);
            QFile file(copy->path());
            const bool isBred = SearchCopy::from(bytes).searches.at(0)->plan().method == search::Method::Variations;
            QVERIFY(file.open(QIODevice::Append) &&
                    file.setFileTime(QDateTime::currentDateTime().addSecs(isBred ? 0 : -9),
                                     QFileDevice::FileModificationTime));
        }
        m_driver->answerQuestion("Restore All");
        offerRecovery(m_driver->window());
        QTRY_VERIFY(m_driver->window().findChild<search::ScreenWindow*>() != nullptr);
        m_screen = m_driver->window().findChild<search::ScreenWindow*>();
        QTRY_COMPARE(rankingCsv(round().list()->plan(), round().ranking), ranking);
        clickTile(0);
        QCOMPARE(m_driver->document().preset(), best);
        Driver::click("Back", m_screen);
        QVERIFY(round().list()->plan().method == search::Method::Screening && round().ranking.placings.size() == 12);
    }

    void savesThePresetsThatItShows() {
        const QString folder = m_driver->path("found");
        QVERIFY(QDir().mkpath(folder));
        const auto copies = [&] { return QDir(m_driver->path("autosave")).entryList({"*.screening"}).size(); };
        QTRY_COMPARE_WITH_TIMEOUT(copies(), 1, 60'000);
        m_driver->answerFileDialog(folder);
        Driver::click("Save Results…", m_screen);
        QTRY_VERIFY(round().saved && copies() == 0);
        QCOMPARE(openPreset(folder + "/rank-02.json").preset.parameters,
                 round().list()->plan().presetOf(round().ranking.placings[1].candidate.number).parameters);
    }
};

LIFEBENCH_SUITE(ScreenWindowTest)

} // namespace lifebench::testing

#include "screen_window_test.moc"
