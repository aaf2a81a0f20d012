#include "core/formats/own/built_ins.h"
#include "tests/ui/monkey.h"
#include "ui/models/model_uis.h"
#include "ui/widgets/task_bar.h"
#include "ui/window/theme.h"
#include "ui/window/translations.h"

#include <QScopeGuard>

namespace lifebench::testing {

/// LIFEBENCH_MONKEY_SEED and LIFEBENCH_MONKEY_ACTIONS try other and longer series.
class MonkeyTest : public QObject {
    Q_OBJECT

    static int setting(const char* name, int usual) {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
    }

    /// The saved run must agree with the window, replay to its own state, and have a notebook that is up to date.
    static void checkSavedRun(Driver& driver) {
        // A return to an entry that is still being rebuilt would replace the run between two of these checks.
        QTRY_VERIFY_WITH_TIMEOUT(!driver.find<TaskBar>().isBusy(), 60'000);
        driver.session().setRunning(false);
        const RunRecord live = driver.record();
        QVERIFY(live.current().parameters == driver.document().parameters());
        QCOMPARE(live.start.seed, driver.document().preset().seed);
        std::optional<QString> error;
        driver.session().save(driver.path("run.json"), driver.window().activeWorkspace().presetToSave(),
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

private Q_SLOTS:
    /// The off-screen platform complains of every dialog, which would bury the report of a failure.
    void initTestCase() {
        static const QtMessageHandler report =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
                if (!message.startsWith(u"This plugin does not support")) {
                    report(type, context, message);
                }
            });
    }

    void cleanup() {
        applyLanguage("en");
        applyTheme("system");
    }

    void randomUseBreaksNothing_data() {
        QTest::addColumn<QString>("preset");
        for (const ModelUi& ui : allModelUis()) {
            QTest::newRow(qPrintable(ui.model->info().id)) << ui.model->info().id;
        }
        QTest::newRow("floys-evolving") << "floys-evolving";
    }

    void randomUseBreaksNothing() {
        QFETCH(const QString, preset);
        Driver driver;
        driver.load(builtInPreset(preset));
        Workspace& workspace = driver.window().activeWorkspace();
        QStringList log;
        const auto tell = qScopeGuard([&] {
            if (QTest::currentTestFailed()) {
                qWarning().noquote() << log.join(u'\n');
            }
        });
        QString failure;
        const QObject listener;
        connect(&workspace.session(), &Session::failed, &listener, [&](const QString& message) { failure = message; });

        Monkey monkey(driver, static_cast<quint32>(setting("LIFEBENCH_MONKEY_SEED", 1)));
        for (int count = 1; count <= setting("LIFEBENCH_MONKEY_ACTIONS", 120); ++count) {
            if (count % 4 == 1) {
                driver.window().activate(workspace);
                workspace.session().setRunning(true);
            }
            log << monkey.act();
            QTest::qWait(2);
            monkey.tidyUp();
            QCOMPARE(failure, QString());
            if (count % 60 == 0) {
                driver.window().activate(workspace);
                checkSavedRun(driver);
            }
        }
    }
};

LIFEBENCH_SUITE(MonkeyTest)

} // namespace lifebench::testing

#include "monkey_test.moc"
