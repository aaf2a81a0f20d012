#include "core/formats/lab/atlas_journal.h"
#include "core/formats/lab/screening_copy.h"
#include "core/formats/lab/search_folder.h"
#include "core/formats/own/built_ins.h"
#include "core/support/files.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/lab/screening/gallery.h"
#include "ui/lab/screening/preview.h"
#include "ui/lab/screening/screen_window.h"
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
    const screening::Atlas& atlas() { return *m_window->round()->atlas(); }

    void open(const QString& preset, const QMap<QString, int>& options) {
        m_driver->load(builtInPreset(preset));
        m_driver->press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        m_window = m_driver->window().findChild<screening::ScreenWindow*>();
        QVERIFY(m_window != nullptr && QTest::qWaitForWindowActive(m_window));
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

    QPoint placeOf(const screening::Find& find) {
        auto& gallery = part<screening::Gallery>();
        return gallery.visualItemRect(gallery.itemOf(atlas().plan().cellOf(find))).center();
    }

    std::unique_ptr<Driver> m_driver;
    screening::ScreenWindow* m_window = nullptr;

private Q_SLOTS:
    void init() { m_driver = std::make_unique<Driver>(); }
    void cleanup() { m_driver.reset(); }

    void aCellLiesBetweenItsAxesPlaysAndOpensItsRun() {
        open("cells",
             {{"evaluations", 40}, {"max_particles", 60}, {"steps", 60}, {"confirm_steps", 100}, {"columns", 7}});
        press("Start");
        auto& gallery = part<screening::Gallery>();
        const QRect cells = gallery.viewport()->rect();
        for (const screening::Atlas::FindPtr& find : atlas().finds()) {
            const QPoint at = placeOf(*find);
            QCOMPARE(QPoint(7 * at.x() / cells.width(), 11 - 12 * at.y() / cells.height()),
                     atlas().plan().cellOf(*find));
        }
        QCOMPARE(part<ChartView>("progress").figure().charts.at(1).series.at(1).name, "Random control");

        const screening::Atlas::FindPtr find = atlas().finds().back();
        QTRY_VERIFY(m_window->round()->pictures.contains(static_cast<std::size_t>(find->id)));
        Q_EMIT gallery.itemEntered(gallery.itemAt(placeOf(*find)));
        auto& preview = part<screening::Preview>();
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
        screening::Atlas unpaused(atlas().plan());
        for (int batch = 0; batch < 15; ++batch) {
            unpaused.record(unpaused.nextBatch(1500, {}).value_or(screening::Atlas::Entry()));
        }
        QCOMPARE(atlasJournal(atlas()), atlasJournal(unpaused));

        QDir().mkdir(m_driver->path("map"));
        m_driver->answerFileDialog(m_driver->path("map"));
        Driver::click("Save Results…", m_window);
        QTRY_VERIFY(m_window->round()->saved);
        const screening::Round* first = m_window->round();
        m_driver->window().files().open(m_driver->path("map/atlas.csv"));
        QTRY_VERIFY(m_window->round() != first);
        QCOMPARE(atlasJournal(m_window->round()->atlases.at(1)), atlasJournal(first->atlases.at(1)));
        press("Go On to 3,000");
        QCOMPARE(atlas().standing().evaluations, 3000);
    }

    void itIsSteeredAndComesBackAfterACrash() {
        open("creatures", {{"evaluations", 200}});
        press("Start");
        const screening::Atlas::FindPtr find = atlas().finds().back();
        QTest::mouseClick(part<screening::Gallery>().viewport(), Qt::LeftButton, {}, placeOf(*find));
        QCOMPARE(m_driver->window().activeWorkspace().view().ownGenome(), find->genome);
        press("Aim at Selection");
        QCOMPARE(atlas().aim(), QRect(atlas().plan().cellOf(*find), QSize(1, 1)));
        press("Add Mine");
        VERIFY_CONTAINS(part<QLabel>("outcome").text(), "does not beat");

        const QByteArray journal = atlasJournal(atlas());
        QByteArray copy;
        const auto isCopied = [&] {
            const QFileInfoList files = QDir(m_driver->path("autosave")).entryInfoList({"*.screening"});
            copy = files.isEmpty() ? QByteArray() : readFile(files.front().filePath());
            return !copy.isEmpty() && atlasJournal(ScreeningCopy::from(copy).atlases.at(0)) == journal;
        };
        QTRY_VERIFY_WITH_TIMEOUT(isCopied(), patience);
        m_driver.reset();
        m_driver = std::make_unique<Driver>();
        AutosaveFile::create(m_driver->path("autosave"), ScreeningCopy::suffix)->write(copy);
        m_driver->answerQuestion("Restore");
        offerRecovery(m_driver->window());
        QTRY_VERIFY(m_driver->window().findChild<screening::ScreenWindow*>() != nullptr);
        m_window = m_driver->window().findChild<screening::ScreenWindow*>();
        QCOMPARE(atlasJournal(atlas()), journal);
    }
};

LIFEBENCH_SUITE(AtlasWindowTest)

} // namespace lifebench::testing

#include "atlas_window_test.moc"
