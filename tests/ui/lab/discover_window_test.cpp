#include "core/formats/lab/search/search_copy.h"
#include "core/formats/lab/search/search_folder.h"
#include "core/formats/lab/search/search_tables.h"
#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/support/files.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/search/discover_window.h"
#include "ui/search/gallery.h"
#include "ui/window/recovery.h"

#include <QApplication>
#include <QDir>
#include <QEnterEvent>
#include <QPushButton>

namespace lifebench::testing {

class DiscoverWindowTest : public QObject {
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

    std::size_t numberAt(std::size_t rank) { return round().ranking.placings[rank].candidate.number; }
    QListWidgetItem* tileAt(std::size_t rank) { return part<search::Gallery>().tileOf(numberAt(rank)); }

    void clickTile(std::size_t rank) {
        auto& gallery = part<search::Gallery>();
        QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {}, gallery.visualItemRect(tileAt(rank)).center());
    }

    std::unique_ptr<Driver> m_driver;
    search::DiscoverWindow* m_screen = nullptr;

private Q_SLOTS:
    void init() {
        m_driver = std::make_unique<Driver>();
        m_driver->load(builtInPreset("cells"));
        m_screen = &m_driver->window().showDiscovery(search::screenedModel());
        QVERIFY(QTest::qWaitForWindowActive(m_screen));
        Driver::click("More Options", m_screen);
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
        QCOMPARE(tileAt(3)->icon().pixmap(picture.size()).toImage(), picture);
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
        QCOMPARE(m_driver->document().preset(), round().search().specimenOf(static_cast<std::size_t>(dot.id)).preset);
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

    void tilesKeepTheirPlacesWhileFindsAreConfirmed() {
        auto changing = std::make_shared<search::Round>(
            search::Round{.searches = {round().search().copy()}, .ranking = round().ranking});
        search::Gallery gallery;
        gallery.resize(700, 400);
        gallery.show();
        const auto fail = [&](std::size_t number, bool isGrowing) {
            search::Candidate failed =
                *std::ranges::find(changing->list()->candidates(), number, &search::Candidate::number);
            failed.lasts = false;
            changing->list()->record({.kind = search::Search::Entry::Kind::Tried, .candidate = failed});
            changing->ranking = rank(changing->list()->candidates(), changing->list()->plan().options);
            gallery.display(changing, isGrowing);
        };
        const auto seatOf = [&](std::size_t number) { return gallery.row(gallery.tileOf(number)); };
        gallery.display(changing, false);
        fail(numberAt(0), true);
        QCOMPARE(seatOf(numberAt(0)), -1);
        int stayed = 0;
        for (const int seat : {1, 2, 3}) { // For the sake of variety, another may have gone too.
            const int now = seatOf(numberAt(static_cast<std::size_t>(seat)));
            QVERIFY(now == seat || now == -1);
            stayed += now == seat ? 1 : 0;
        }
        QCOMPARE_GT(stayed, 0);

        const std::size_t pointedAt = changing->ranking.placings[0].candidate.number;
        const int seat = seatOf(pointedAt);
        const QPointF place = gallery.visualItemRect(gallery.item(seat)).center();
        QEnterEvent enter(place, place, place);
        QApplication::sendEvent(gallery.viewport(), &enter);
        fail(pointedAt, false);
        QCOMPARE(seatOf(pointedAt), seat);
        VERIFY_CONTAINS(gallery.item(seat)->text(), "did not last");

        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(gallery.viewport(), &leave);
        QCOMPARE(gallery.count(), 4);
        for (int row = 0; row < 4; ++row) {
            QCOMPARE(seatOf(changing->ranking.placings[static_cast<std::size_t>(row)].candidate.number), row);
        }
    }

    void moreLikeThisDoesNotWaitForTheRoundToEnd() {
        set("confirm_steps", "1000000");
        Driver::click("Start", m_screen);
        QTRY_COMPARE_WITH_TIMEOUT(round().ranking.placings.size(), 12U, 60'000);
        const search::Round& first = round();
        set("confirm_steps", "0");
        clickTile(0);
        const Preset parent = m_driver->document().preset();
        VERIFY_CONTAINS(tileAt(0)->text(), parent.name);
        QVERIFY(!hasResults());
        runRound("More Like This");
        QVERIFY(round().world().parameters.table("rules") == parent.parameters.table("rules"));
        QCOMPARE(first.ranking.placings.size(), 12U);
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
        const Preset best = round().search().specimenOf(numberAt(0)).preset;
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
        QTRY_VERIFY(m_driver->window().findChild<search::DiscoverWindow*>() != nullptr);
        m_screen = m_driver->window().findChild<search::DiscoverWindow*>();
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

LIFEBENCH_SUITE(DiscoverWindowTest)

} // namespace lifebench::testing

#include "discover_window_test.moc"
