#include "core/formats/lab/search/search_copy.h"
#include "core/formats/lab/search/search_folder.h"
#include "core/formats/lab/search/search_journal.h"
#include "core/formats/own/built_ins.h"
#include "core/support/files.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/search/discover_window.h"
#include "ui/search/gallery.h"
#include "ui/search/preview.h"
#include "ui/search/round_exports.h"
#include "ui/window/recovery.h"

#include <QDir>
#include <QLabel>
#include <QPushButton>

namespace lifebench::testing {

class AtlasWindowTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    template <typename Widget> Widget& part(const QString& name = {}) {
        const QList<Widget*> all = m_window->findChildren<Widget*>(name);
        return **std::ranges::find_if(all, &QWidget::isVisible);
    }
    const search::Atlas& atlas() { return *m_window->round()->atlas(); }

    void open(const QString& preset, const QMap<QString, int>& options) {
        m_driver->load(builtInPreset(preset));
        m_driver->press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        m_window = m_driver->window().findChild<search::DiscoverWindow*>();
        QVERIFY(m_window != nullptr && QTest::qWaitForWindowActive(m_window));
        Driver::click("More Options", m_window);
        for (const QString& key : options.keys()) {
            m_driver->fillIn(part<QWidget>(key), QString::number(options[key]));
        }
    }

    bool comesToRest() {
        return QTest::qWaitFor(
            [this] {
                return std::ranges::any_of(m_window->findChildren<QPushButton*>(), [](const QPushButton* button) {
                    return button->text().startsWith("Go On") && button->isEnabled();
                });
            },
            patience);
    }

    void press(const QString& button) {
        Driver::click(button, m_window);
        QVERIFY(comesToRest());
    }

    QPoint placeOf(const search::Elite& find) {
        auto& gallery = part<search::Gallery>();
        return gallery.visualItemRect(gallery.itemOf(atlas().plan().cellOf(find))).center();
    }

    std::unique_ptr<Driver> m_driver;
    search::DiscoverWindow* m_window = nullptr;

private Q_SLOTS:
    void init() { m_driver = std::make_unique<Driver>(); }
    void cleanup() { m_driver.reset(); }

    void aCellLiesBetweenItsAxesPlaysAndOpensItsRun() {
        open("cells",
             {{"evaluations", 40}, {"max_particles", 60}, {"steps", 60}, {"confirm_steps", 100}, {"columns", 7}});
        press("Start");
        auto& gallery = part<search::Gallery>();
        const QRect cells = gallery.viewport()->rect();
        for (const search::Atlas::ElitePtr& find : atlas().finds()) {
            const QPoint at = placeOf(*find);
            QCOMPARE(QPoint(7 * at.x() / cells.width(), 11 - 12 * at.y() / cells.height()),
                     atlas().plan().cellOf(*find));
        }
        QCOMPARE(part<ChartView>("progress").figure().charts.at(1).series.at(1).name, "Random control");

        const search::Atlas::ElitePtr find = atlas().finds().back();
        QTRY_VERIFY(m_window->round()->pictures.contains(static_cast<std::size_t>(find->id)));
        Q_EMIT gallery.itemEntered(gallery.itemAt(placeOf(*find)));
        auto& preview = part<search::Preview>();
        QTRY_VERIFY(!preview.frame().isNull());
        const QImage first = preview.frame();
        QTRY_VERIFY(preview.frame() != first);
        QCOMPARE(m_driver->document().preset().name, "Cells");

        QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {}, placeOf(*find));
        QCOMPARE(m_driver->record().start, atlas().plan().specimenOf(*find).preset);
        Driver::click("Use This Table", m_window);
        QCOMPARE(m_driver->document().parameters().integer("count"), 3500);
    }

    void pausingChangesNothingAndTheFolderOpensAgain() {
        open("creatures", {{"evaluations", 1500}});
        Driver::click("Start", m_window);
        press("Pause");
        QCOMPARE_LT(atlas().standing().evaluations, 1500);
        press("Go On to 1,500");
        search::Atlas unpaused(atlas().plan());
        for (int batch = 0; batch < 15; ++batch) {
            unpaused.record(unpaused.nextBatch(1500, {}).value_or(search::Atlas::Entry()));
        }
        QCOMPARE(searchJournal(atlas()), searchJournal(unpaused));

        QDir().mkdir(m_driver->path("map"));
        m_driver->answerFileDialog(m_driver->path("map"));
        Driver::click("Save Results…", m_window);
        QTRY_VERIFY(m_window->round()->saved);
        const search::Round* first = m_window->round();
        m_driver->window().files().open(m_driver->path("map/atlas.csv"));
        QTRY_VERIFY(m_window->round() != first);
        QCOMPARE(searchJournal(m_window->round()->atlases().at(1)), searchJournal(first->atlases().at(1)));
        press("Go On to 3,000");
        QCOMPARE(atlas().standing().evaluations, 3000);
    }

    void aPauseLosesNoGenomeThatIsBeingAdded() {
        open("cells", {{"evaluations", 1}, {"max_particles", 200}, {"steps", 300}, {"confirm_steps", 0}});
        press("Start");
        Driver::click("Add Mine", m_window);
        m_window->findChild<TaskBar*>()->cancel();
        QTRY_VERIFY_WITH_TIMEOUT(atlas().isSteered(), patience);
        QCOMPARE(atlas().standing().evaluations, 2);
    }

    void aRoundThatGrowsWhileItIsSavedStaysUnsaved() {
        open("creatures", {{"evaluations", 100}});
        press("Start");
        const auto round = std::make_shared<search::Round>(search::Round{.searches = {atlas().copy()}});
        round->copy = std::make_shared<SafetyCopy>(AutosaveFile::create(m_driver->path("copies")));
        for (const bool grows : {true, false}) {
            bool written = false;
            m_driver->answerFileDialog(m_driver->path(""));
            search::saveRound(m_window, round, [&](const QString& /*folder*/) { written = true; });
            if (grows) {
                round->markChanged();
            }
            QTRY_VERIFY_WITH_TIMEOUT(written, patience);
            QCOMPARE(round->saved, !grows);
            QCOMPARE(round->copy != nullptr, grows);
        }
    }

    void itIsSteeredAndComesBackAfterACrash() {
        open("creatures", {{"evaluations", 200}});
        press("Start");
        const search::Atlas::ElitePtr find = atlas().finds().back();
        QTest::mouseClick(part<search::Gallery>().viewport(), Qt::LeftButton, {}, placeOf(*find));
        QCOMPARE(m_driver->window().activeWorkspace().view().ownGenome(), find->genome);
        press("Aim at Selection");
        QCOMPARE(atlas().aim(), QRect(atlas().plan().cellOf(*find), QSize(1, 1)));
        press("Add Mine");
        VERIFY_CONTAINS(part<QLabel>("outcome").text(), "does not beat");

        const QByteArray journal = searchJournal(atlas());
        QByteArray copy;
        const auto isCopied = [&] {
            const QFileInfoList files = QDir(m_driver->path("autosave")).entryInfoList({"*.screening"});
            copy = files.isEmpty() ? QByteArray() : readFile(files.front().filePath());
            return !copy.isEmpty() && searchJournal(*SearchCopy::from(copy).searches.at(0)) == journal;
        };
        QTRY_VERIFY_WITH_TIMEOUT(isCopied(), patience);
        m_driver.reset();
        m_driver = std::make_unique<Driver>();
        AutosaveFile::create(m_driver->path("autosave"), SearchCopy::suffix)->write(copy);
        m_driver->answerQuestion("Restore");
        offerRecovery(m_driver->window());
        QTRY_VERIFY(m_driver->window().findChild<search::DiscoverWindow*>() != nullptr);
        m_window = m_driver->window().findChild<search::DiscoverWindow*>();
        QCOMPARE(searchJournal(atlas()), journal);
    }
};

LIFEBENCH_SUITE(AtlasWindowTest)

} // namespace lifebench::testing

#include "atlas_window_test.moc"
