#include "core/formats/own/built_ins.h"
#include "core/support/files.h"
#include "core/text/language.h"
#include "tests/ui/driver.h"
#include "ui/models/creatures/race_window.h"
#include "ui/models/model_uis.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/table_view.h"
#include "ui/window/setup/translations.h"

#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>

namespace lifebench::testing {
namespace {

void chooseLanguage(Driver& driver, const QString& name) {
    const QPointer<QMenuBar> before = driver.window().menuBar();
    for (QAction* action : before->findChildren<QAction*>()) {
        if (action->text() == name) {
            action->trigger();
        }
    }
    QTRY_VERIFY(before.isNull());
}

QByteArray savedRunBytes(Driver& driver) {
    bool done = false;
    driver.session().openRun().save(driver.path("run.json"), driver.window().activeWorkspace().presetToSave(),
                                    [&](const QString& /*error*/) { done = true; });
    return QTest::qWaitFor([&] { return done; }, 60'000) ? readFile(driver.path("run.json")) : QByteArray();
}

QDockWidget& notesDock(Driver& driver) {
    return driver.find<QDockWidget>("notes");
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { applyLanguage("en"); }

    void theFirstSpokenLanguageIsTaken() {
        QCOMPARE(languageFor({"de-DE", "ja-JP", "en-US"}).code, u"ja");
        QCOMPARE(languageFor({"en-GB", "ja-JP"}).code, u"en");
        QCOMPARE(languageFor({"zh-SG"}).code, u"zh_CN");
        QCOMPARE(languageFor({"zh-TW"}).code, u"en");
        QCOMPARE(languageFor({"C"}).code, u"en");
    }

    void qtAndPunctuationFollow() {
        applyLanguage("ja");
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text(), "キャンセル");
        QCOMPARE(asSentence("中身が空です"), "中身が空です。");
        QCOMPARE(asSentence("中身が空です。"), "中身が空です。");
    }

    void switchingKeepsEveryRunAndChangesNoFile() {
        Driver driver;
        QList<QByteArray> saved;
        for (const ModelUi& ui : allModelUis()) {
            driver.window().activate(driver.window().workspaceOf(*ui.model));
            driver.session().transport().setRunning(false);
            Preset reseeded = driver.document().preset();
            reseeded.seed = 7;
            driver.document().edit("Change the seed", reseeded);
            driver.record();
            // The notebook's pictures are drawn in the background. Nothing comes before the first entry.
            QTRY_COMPARE(savedRunBytes(driver).count(R"("picture": "")"), 1);
            saved << savedRunBytes(driver);
            QVERIFY(!saved.back().isEmpty());
        }
        driver.find<QDockWidget>("presets").hide();
        QCoreApplication::processEvents();
        const int worldHeight = driver.window().activeWorkspace().view().height();
        for (const auto& [language, menu] : {std::pair("简体中文", "文件(&F)"), std::pair("日本語", "ファイル(&F)")}) {
            chooseLanguage(driver, language);
            QCOMPARE(driver.window().menuBar()->actions().front()->text(), menu);
            QVERIFY(driver.find<QDockWidget>("presets").isHidden());
            QTRY_VERIFY(std::abs(driver.window().activeWorkspace().view().height() - worldHeight) < 30);
            for (int index = 0; const ModelUi& ui : allModelUis()) {
                driver.window().activate(driver.window().workspaceOf(*ui.model));
                QCOMPARE(savedRunBytes(driver), saved[index++]);
                QCOMPARE_LE(driver.window().minimumSizeHint().width(), 1280);
            }
        }
        QCOMPARE(driver.window().settings().value("language").toString(), "ja");
        QCOMPARE(driver.find<QDockWidget>("parameters").windowTitle(), "パラメーター");
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE_NE(driver.document().preset().seed, Seed(7));
    }

    void theRaceKeepsItsBodies() {
        Driver driver;
        driver.load(builtInPreset("creatures"));
        Driver::click("Race…");
        const auto race = [&]() -> creatures::RaceWindow& { return driver.find<creatures::RaceWindow>(); };
        race().addFiles({sourcePath("tests/data/version-1/creatures-genomes.json")});
        QTRY_VERIFY(race().card().entrants.size() > 1);
        race().findChild<QComboBox*>("venue")->setCurrentIndex(2);
        const creatures::RaceWindow::Card before = race().card();
        chooseLanguage(driver, "日本語");
        QVERIFY(race().isVisible() && race().windowTitle() != "Race");
        QCOMPARE(race().card().venue, 2);
        QVERIFY(race().card().entrants.back().genome == before.entrants.back().genome);
        QTRY_COMPARE_WITH_TIMEOUT(race().findChild<TableView*>()->table().rows.size(), before.entrants.size(), 60'000);
    }

    void aBuiltInIsShownTranslatedAndStoredInEnglish() {
        Driver driver;
        driver.session().transport().setRunning(false);
        const Preset english = driver.document().preset();
        chooseLanguage(driver, "简体中文");
        VERIFY_CONTAINS(driver.window().windowTitle(), "烟花");
        auto* name = notesDock(driver).findChild<QLineEdit*>();
        QCOMPARE(name->text(), "烟花");
        VERIFY_CONTAINS(notesDock(driver).findChild<QPlainTextEdit*>()->toPlainText(), "规则矩阵");
        QCOMPARE(driver.document().preset(), english);

        driver.fillIn(*name, "Rings"); // On the way it spells a built-in's name.
        QCOMPARE(driver.document().preset().name, "Rings");
        QCOMPARE(driver.document().preset().notes, english.notes);
    }
};

LIFEBENCH_SUITE(LanguageTest)

} // namespace lifebench::testing

#include "language_test.moc"
