#include "core/formats/own/built_ins.h"
#include "core/support/files.h"
#include "tests/ui/monkey_tours.h"
#include "ui/models/model_uis.h"
#include "ui/window/setup/theme.h"
#include "ui/window/setup/translations.h"

#include <QDesktopServices>
#include <QDirIterator>
#include <QRegularExpression>
#include <QScopeGuard>

namespace lifebench::testing {

/// LIFEBENCH_MONKEY_SEED gives other series. LIFEBENCH_MONKEY_ACTIONS sets the length of those that repeat, and
/// LIFEBENCH_MONKEY_ROAMING multiplies that of the tours.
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

        QList<const Model*> models;
        std::ranges::transform(allModelUis(), std::back_inserter(models), &ModelUi::model);
        Monkey monkey(driver, static_cast<quint32>(setting("LIFEBENCH_MONKEY_SEED", 1)), models);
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

    /// A window of its own for a tour.
    struct Visit {
        Visit(const Tour& taken, quint32 seed)
            : tour(taken), workspace(driver.window().workspaceOf(*tour.world.model)),
              monkey(driver, seed, {tour.world.model}) {
            connect(&workspace.session(), &Session::failed, &listener,
                    [this](const QString& message) { failure = message; });
        }

        /// The ways to the places are found by English words, and lead from the tour's world.
        void returnToStart() {
            if (QSettings& settings = driver.window().settings(); settings.contains("language")) {
                settings.remove("language");
                applyLanguage("en");
                driver.window().retranslate();
            }
            driver.load(tour.world);
            driver.session().transport().step(tour.steps);
            QTRY_VERIFY_WITH_TIMEOUT(!driver.session().transport().isBusy(), 60'000);
            driver.record();
        }

        const Tour& tour;
        Driver driver;
        Workspace& workspace;
        Monkey monkey;
        QString failure;
        QObject listener;
    };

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

    void everyDialogIsOnATour() {
        static const QRegularExpression declared(R"(class (\w+) : public (QDialog|ShotDialog) )");
        QStringList visited{"ShotDialog"}; // It is only a base.
        for (const Tour& tour : allTours()) {
            std::ranges::transform(tour.places, std::back_inserter(visited), &Place::name);
        }
        int dialogs = 0;
        for (QDirIterator file(sourcePath("ui"), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            for (const QRegularExpressionMatch& match : declared.globalMatch(QString(readFile(file.next())))) {
                QVERIFY2(visited.contains(match.captured(1)), qPrintable(match.captured(1)));
                ++dialogs;
            }
        }
        QCOMPARE_GT(dialogs, 10);
    }

    void roamingThroughEveryWindowBreaksNothing_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const Tour& tour : allTours()) {
            QTest::newRow(qPrintable(tour.name)) << index++;
        }
    }

    void roamingThroughEveryWindowBreaksNothing() {
        QFETCH(const int, index);
        const Tour& tour = allTours()[index];
        const auto finish = qScopeGuard([] {
            applyLanguage("en");
            applyTheme("system");
        });
        auto seed = static_cast<quint32>(setting("LIFEBENCH_MONKEY_SEED", 1)) * 1000 + 50 * static_cast<quint32>(index);
        auto visit = std::make_unique<Visit>(tour, seed);
        QStringList log;
        for (const Place& place : tour.places + (tour.withDocks ? docksOf(visit->workspace) : QList<Place>())) {
            int left = place.uses * setting("LIFEBENCH_MONKEY_ROAMING", 1);
            for (int misses = 0; left > 0;) {
                visit->returnToStart();
                const int made = visit->monkey.roam(place, left, 4000 << misses, log);
                QVERIFY2(visit->failure.isEmpty(), qPrintable(visit->failure + u'\n' + log.join(u'\n')));
                left -= made;
                misses = made > 0 ? 0 : misses + 1;
                QVERIFY2(misses < 4, qPrintable("Not reached: " + place.name));
                if (made == 0) { // What the monkey did, such as starting an experiment, may bar the way.
                    qInfo() << "A fresh window for" << place.name;
                    visit.reset();
                    applyLanguage("en");
                    visit = std::make_unique<Visit>(tour, ++seed);
                }
            }
        }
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
        const int actions = setting("LIFEBENCH_MONKEY_ACTIONS", 84);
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
