#include "core/formats/own/built_ins.h"
#include "tests/ui/monkey.h"
#include "ui/models/model_uis.h"
#include "ui/window/setup/theme.h"
#include "ui/window/setup/translations.h"

#include <QDesktopServices>
#include <QScopeGuard>

namespace lifebench::testing {

/// LIFEBENCH_MONKEY_SEED, LIFEBENCH_MONKEY_ACTIONS and LIFEBENCH_MONKEY_ROAMING try other and longer series.
class MonkeyTest : public QObject {
    Q_OBJECT

    static int setting(const char* name, int usual) {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
    }

    /// The saved run must agree with the window, replay to its own state, and have a notebook that is up to date.
    static void checkSavedRun(Driver& driver) {
        const RunRecord live = driver.record();
        QVERIFY(live.current().parameters == driver.document().parameters());
        QCOMPARE(live.start.seed, driver.document().preset().seed);
        std::optional<QString> error;
        driver.session().openRun().save(driver.path("run.json"), driver.window().activeWorkspace().presetToSave(),
                                        [&](const QString& message) { error = message; });
        QTRY_VERIFY_WITH_TIMEOUT(error.has_value(), 60'000);
        QCOMPARE(*error, QString());
        const RunRecord saved = openPreset(driver.path("run.json")).run.value();
        const Run replayed = replay(saved);
        QCOMPARE(replayed.simulation().hash(), Run(saved).simulation().hash());
        QVERIFY(replayed.history() == saved.history);
        const Notebook& notebook = saved.notebook;
        const Course last = notebook.courseTo(notebook.entries.back());
        QVERIFY(settingsAfter(last.start, last.events).parameters == saved.current().parameters);
    }

    static void play(const QString& preset, int actions, QStringList& log) {
        const auto finish = qScopeGuard([&, hadFailed = QTest::currentTestFailed()] {
            applyLanguage("en");
            applyTheme("system");
            if (QTest::currentTestFailed() && !hadFailed) {
                qWarning().noquote() << log.join(u'\n');
            }
        });
        Driver driver;
        driver.load(builtInPreset(allModelUis().front().firstPreset)); // It has been running since the window opened.
        driver.load(builtInPreset(preset));
        Workspace& workspace = driver.window().activeWorkspace();
        QString failure;
        const QObject listener;
        connect(&workspace.session(), &Session::failed, &listener, [&](const QString& message) { failure = message; });

        Monkey monkey(driver, static_cast<quint32>(setting("LIFEBENCH_MONKEY_SEED", 1)));
        for (int count = 1; count <= actions; ++count) {
            if (count % 4 == 1) {
                driver.window().activate(workspace);
            }
            log << monkey.act();
            QCOMPARE(failure, QString());
            if (count % 60 == 0) {
                driver.window().activate(workspace);
                checkSavedRun(driver);
            }
        }
        // Whatever was done, Undo leads back to the first run.
        driver.window().activate(workspace);
        workspace.document().undoStack().setIndex(0);
        QVERIFY(driver.record().start.parameters == builtInPreset(preset).parameters);
        checkSavedRun(driver);
        QCOMPARE(failure, QString());
    }

public Q_SLOTS:
    void leaveClosed(const QUrl& /*link*/) {}

private Q_SLOTS:
    /// The off-screen platform complains of every dialog, which would bury the report of a failure.
    void initTestCase() {
        for (const char* scheme : {"http", "https", "file"}) {
            QDesktopServices::setUrlHandler(scheme, this, "leaveClosed"); // No browser is to be started.
        }
        static const QtMessageHandler report =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
                if (!message.startsWith(u"This plugin does not support")) {
                    report(type, context, message);
                }
            });
    }

    void cleanupTestCase() {
        for (const char* scheme : {"http", "https", "file"}) {
            QDesktopServices::unsetUrlHandler(scheme);
        }
    }

    void roamingThroughEveryWindowBreaksNothing() {
        constexpr int actionsInAWindow = 400;
        const QStringList presets{"particles", "creatures-strict", "problems", "floys-evolving", "particles-3d"};
        const auto finish = qScopeGuard([] {
            applyLanguage("en");
            applyTheme("system");
        });
        QMap<QString, int> counts;
        const int firstSeed = setting("LIFEBENCH_MONKEY_SEED", 1);
        for (int round = 0; round * actionsInAWindow < setting("LIFEBENCH_MONKEY_ROAMING", 800); ++round) {
            qInfo() << "Seed" << firstSeed + round;
            applyLanguage("en");
            Driver driver;
            driver.load(builtInPreset(presets[(firstSeed + round - 1) % presets.size()]));
            QString failure;
            const QObject listener;
            connect(&driver.session(), &Session::failed, &listener, [&](const QString& message) { failure = message; });
            Monkey monkey(driver, static_cast<quint32>(firstSeed + round));
            const QStringList log = monkey.roam(actionsInAWindow);
            QVERIFY2(failure.isEmpty(), qPrintable(failure + u'\n' + log.join(u'\n')));
            for (const QString& line : log) {
                ++counts[line.section(u' ', 0, 0)];
            }
        }
        qInfo() << "Actions by window:" << counts;
        QVERIFY(counts["CompareWindow"] > 0 && counts["DiscoverWindow"] > 0);
        QCOMPARE_GT(counts.size(), 4);
    }

    void randomUseBreaksNothingAndRepeats_data() {
        QTest::addColumn<QString>("preset");
        for (const ModelUi& ui : allModelUis()) {
            QTest::newRow(qPrintable(ui.model->info().id)) << ui.model->info().id;
        }
        QTest::newRow("floys-evolving") << "floys-evolving";
    }

    void randomUseBreaksNothingAndRepeats() {
        QFETCH(const QString, preset);
        const int actions = setting("LIFEBENCH_MONKEY_ACTIONS", 120);
        QStringList log;
        play(preset, actions, log);
        QStringList again;
        play(preset, actions / 3, again);
        QCOMPARE(again, log.mid(0, actions / 3));
    }
};

LIFEBENCH_SUITE(MonkeyTest)

} // namespace lifebench::testing

#include "monkey_test.moc"
