#include "core/support/files.h"
#include "core/text/language.h"
#include "tests/ui/driver.h"
#include "ui/models/model_uis.h"
#include "ui/widgets/messages.h"
#include "ui/window/translations.h"

#include <QAction>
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
    driver.session().save(driver.path("run.json"), driver.window().activeWorkspace().presetToSave(),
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
            driver.session().setRunning(false);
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

    void aBuiltInIsShownTranslatedAndStoredInEnglish() {
        Driver driver;
        driver.session().setRunning(false);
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
