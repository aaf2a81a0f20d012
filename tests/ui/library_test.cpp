#include "core/formats/own/built_ins.h"
#include "core/formats/own/envelope.h"
#include "core/formats/own/run_file.h"
#include "core/support/files.h"
#include "tests/ui/driver.h"
#include "ui/models/model_uis.h"
#include "ui/window/docks/preset_list.h"
#include "ui/window/docks/preset_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QInputDialog>
#include <QLineEdit>
#include <QStandardPaths>

namespace lifebench::testing {

class LibraryTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static PresetLibrary library() {
        return PresetLibrary(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets");
    }

    static QDir cache() { return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/thumbnails"; }

    static Preset flockCalled(const QString& name, double count = 15) {
        Preset preset = builtInPreset("floys");
        preset.name = name;
        preset.change({{"count", count}});
        return preset;
    }

    static QStringList rowsOf(const PresetList& list) {
        QStringList rows;
        for (int row = 0; row < list.count(); ++row) {
            rows << list.item(row)->text();
        }
        return rows;
    }

    /// That of the first of the user's own presets.
    int ownRow() { return static_cast<int>(rowsOf(list()).indexOf("Your own")) + 1; }

    PresetList& list() { return m_driver->find<PresetList>(); }
    void click(const QString& button) { Driver::click(button, &m_driver->find<PresetPanel>()); }

    void clickRow(int row) {
        list().scrollToItem(list().item(row));
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, list().visualItemRect(list().item(row)).center());
    }

    void answerName(const QString& name) {
        QTimer::singleShot(0, this, [name] {
            auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
            dialog->setTextValue(name);
            dialog->accept();
        });
    }

    void add(const QString& name) {
        QCoreApplication::processEvents();
        for (QAbstractButton* button : m_driver->find<PresetPanel>().findChildren<QAbstractButton*>()) {
            if (button->text() == u"Add…") {
                answerName(name);
                button->click();
            }
        }
    }

    /// It counts its calls, and is quick.
    static ModelUi countingUi() {
        ModelUi ui = allModelUis().front();
        ui.thumbnail = [](const Preset& /*preset*/, QSize size, const Interrupt& /*interrupt*/) {
            ++drawn;
            QImage image(size, QImage::Format_RGB32);
            image.fill(Qt::red);
            return image;
        };
        return ui;
    }

    static bool isPictured(const PresetList& list, int row) {
        return list.item(row)->icon().pixmap(8).toImage().pixelColor(2, 2) == Qt::red;
    }

    static inline std::atomic<int> drawn;
    std::unique_ptr<Driver> m_driver;

private Q_SLOTS:
    void init() {
        m_driver = std::make_unique<Driver>();
        m_driver->load(builtInPreset("floys"));
    }

    void cleanup() {
        m_driver.reset();
        QDir(library().folder()).removeRecursively();
        cache().removeRecursively();
    }

    void thePresentSettingsAreAddedRenamedAndRemoved() {
        const QString name = "../<b>鸟</b>: 100% & more";
        m_driver->document().change({}, {{"max_speed", 7.0}});
        add(name);
        QTRY_COMPARE(rowsOf(list()).mid(ownRow() - 1, 3), (QStringList{"Your own", name, "Flocks"}));
        QTRY_VERIFY(!m_driver->session().openRun().hasUnsavedWork() && list().currentRow() == ownRow());
        QCOMPARE(QFileInfo(library().entries().front().path).path(), library().folder());

        clickRow(ownRow() + 2);
        QCOMPARE(m_driver->document().parameters().real("max_speed"), 5);
        QVERIFY(list().selectedOwn() == nullptr);
        clickRow(ownRow());
        QCOMPARE(m_driver->document().parameters().real("max_speed"), 7);

        m_driver->session().transport().setRunning(false);
        list().setFocus();
        answerName("Swift");
        list().actions().front()->trigger();
        QTRY_COMPARE(rowsOf(list()).value(ownRow()), "Swift");
        m_driver->answerQuestion("Cancel");
        click("Remove…");
        QCOMPARE(library().entries().size(), 1U);
        m_driver->answerQuestion("Remove");
        click("Remove…");
        QTRY_VERIFY(!rowsOf(list()).contains("Your own"));
        QVERIFY(library().entries().empty());
    }

    void searchLooksAtNamesAndNotes() {
        Preset noted = flockCalled("Mine");
        noted.notes = "A slow WHIRL of <i>birds";
        library().add(noted);
        library().add(builtInPreset("chase"));
        QTRY_VERIFY(rowsOf(list()).contains("Mine"));
        const QStringList all = rowsOf(list());
        QVERIFY(!all.contains(builtInPreset("chase").name));
        auto& search = m_driver->find<QLineEdit>("presetSearch");
        m_driver->fillIn(search, "whirl mine");
        QCOMPARE(rowsOf(list()), (QStringList{"Your own", "Mine"}));
        VERIFY_CONTAINS(list().item(1)->toolTip(), "&lt;i&gt;birds");
        m_driver->fillIn(search, "whirl zebra");
        QCOMPARE(list().count(), 0);
        m_driver->fillIn(search, {});
        QCOMPARE(rowsOf(list()), all);
    }

    void twoInstancesKeepEachOthersPresets() {
        library().add(flockCalled("Same", 20));
        add("Same");
        QTRY_COMPARE(rowsOf(list()).count("Same"), 2);
        const std::vector<PresetLibrary::Entry> entries = library().entries();
        QCOMPARE(entries[0].preset->parameters.real("count") + entries[1].preset->parameters.real("count"), 35);
        PresetLibrary::remove(entries[0].path);
        QTRY_COMPARE(rowsOf(list()).count("Same"), 1);
        PresetLibrary::remove(entries[0].path);
        VERIFY_CONTAINS(refusal([&] { PresetLibrary::rename(entries[0].path, "Gone"); }), "cannot be read");
        QCOMPARE(library().entries().size(), 1U);
    }

    void aDamagedFileIsNamedAndHarmsNoOther() {
        const QDir folder(library().folder());
        writeFile(folder.filePath("cut.json"), presetFile(flockCalled("Cut")).left(200));
        writeFile(folder.filePath("run.json"), runFile(Run(flockCalled("Run")).record()));
        library().add(flockCalled("Flock 10"));
        library().add(flockCalled("Flock 9"));
        QTRY_COMPARE(rowsOf(list()).mid(ownRow(), 4),
                     (QStringList{"Flock 9", "Flock 10", "cut.json (unreadable)", "run.json (unreadable)"}));
        clickRow(ownRow() + 3);
        VERIFY_CONTAINS(m_driver->takeMessage(), "run.json: it is not a preset");
        m_driver->answerQuestion("Remove");
        click("Remove…");
        QTRY_VERIFY(!folder.exists("run.json"));
    }

    void aFailedAddLosesNothing() {
        QDir(library().folder()).removeRecursively();
        writeFile(library().folder(), "a file in the folder's place");
        m_driver->document().change({}, {{"max_speed", 7.0}});
        add("Mine");
        VERIFY_CONTAINS(m_driver->takeMessage(), "The preset was not added.");
        QVERIFY(QFile::remove(library().folder()) && m_driver->session().openRun().hasUnsavedWork());
    }

    void theThumbnailOfALargeWorldIsThatOfAPiece() {
        const Preset large = builtInPreset("protocells");
        const Parameters& given = large.parameters;
        Preset vast = large;
        vast.change({{"count", 4 * given.real("count")},
                     {"width", 2 * given.real("width")},
                     {"height", 2 * given.real("height")}});
        const auto thumbnail = [](const Preset& preset) { return uiOf(*preset.model).thumbnail(preset, {90, 60}, {}); };
        const QImage piece = thumbnail(large);
        QVERIFY(thumbnail(vast) == piece);
        vast.change({{"friction", 0.9}});
        QVERIFY(thumbnail(vast) != piece);
    }

    void thumbnailsAreDrawnOnlyWhenSeenAndOnlyOnce() {
        m_driver.reset();
        cache().removeRecursively();
        const ModelUi ui = countingUi();
        for (const int expected : {2, 0}) {
            drawn = 0;
            PresetList presets(ui);
            presets.setFixedSize(200, 85);
            presets.show();
            QTRY_VERIFY_WITH_TIMEOUT(isPictured(presets, 1) && isPictured(presets, 2), patience);
            QTest::qWait(100);
            QVERIFY(!isPictured(presets, 3));
            QCOMPARE(drawn.load(), expected);
        }
        writeFile(cache().entryInfoList(QDir::Files).front().filePath(), "damaged");
        PresetList presets(ui);
        presets.setFixedSize(200, 85);
        presets.show();
        QTRY_VERIFY_WITH_TIMEOUT(isPictured(presets, 1) && isPictured(presets, 2), patience);
        QCOMPARE(drawn.load(), 1);
        presets.scrollToBottom();
        QTRY_VERIFY_WITH_TIMEOUT(isPictured(presets, presets.count() - 1), patience);
    }
};

LIFEBENCH_SUITE(LibraryTest)

} // namespace lifebench::testing

#include "library_test.moc"
