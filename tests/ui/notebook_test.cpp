#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/document/notebook_keeper.h"
#include "ui/models/model_uis.h"
#include "ui/notebook/entry_table.h"
#include "ui/notebook/entry_text.h"
#include "ui/notebook/notebook_panel.h"
#include "ui/widgets/tasks/task_bar.h"
#include <QJsonDocument>

#include <QAbstractItemModelTester>
#include <QDockWidget>
#include <QListView>
#include <QPlainTextEdit>

namespace lifebench::testing {

class NotebookTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static Preset smallWorld() { return particlePreset({"count=60"}); }
    const Notebook& notebook() { return m_driver->session().notebook().notebook(); }
    QListView& list() { return *m_driver->find<NotebookPanel>().findChild<QListView*>(); }
    QString row(int index) { return list().model()->index(index, 0).data().toString(); }
    QString hash() { return Run(m_driver->record()).simulation().hash(); }

    void change(const QString& key, double value, Gesture gesture = Gesture::None) {
        m_driver->document().change({}, {{key, value}}, gesture);
        m_driver->record();
    }

    void take(Step steps) {
        m_driver->session().transport().step(steps);
        QTRY_VERIFY_WITH_TIMEOUT(!m_driver->session().transport().isBusy(), patience);
        m_driver->record();
    }

    void returnTo(int index) {
        m_driver->find<QDockWidget>("notebook").raise();
        list().setCurrentIndex(list().model()->index(index, 0));
        const int undoSteps = m_driver->document().undoStack().index();
        Driver::click("Return to Entry");
        QTRY_COMPARE_WITH_TIMEOUT(m_driver->document().undoStack().index(), undoSteps + 1, patience);
    }

    std::unique_ptr<Driver> m_driver;

private Q_SLOTS:
    void init() {
        m_driver = std::make_unique<Driver>();
        new QAbstractItemModelTester(list().model(), list().model());
        m_driver->load(smallWorld());
    }

    void cleanup() { m_driver.reset(); }

    void aDragIsOneEntryAndOneMarker() {
        take(20);
        const Gesture drag = newGesture();
        for (const double friction : {0.8, 0.7, 0.6}) {
            change("friction", friction, drag);
            take(5);
        }
        take(100);
        QCOMPARE(m_driver->session().events().size(), 3U);
        QCOMPARE(list().model()->rowCount(), 2);
        QCOMPARE(row(1), "Step 20–30\nVelocity kept: 0.82 → 0.6");
        const auto& chart = m_driver->find<ChartView>("mean_speed");
        QTRY_COMPARE(chart.chart().markers.value(0).text, "Velocity kept = 0.6");
        QCOMPARE(chart.chart().markers.size(), 1);

        m_driver->find<QDockWidget>("notebook").raise();
        QTRY_VERIFY_WITH_TIMEOUT(!pictureIn(notebook().entries[1].after).isNull(), patience);
        const auto& table = m_driver->find<EntryTable>();
        QTRY_COMPARE(table.item(2, 2)->text(), "130");
        QCOMPARE(table.item(2, 1)->text(), "20");

        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(row(2), "Step 135\nVelocity kept: 0.6 → 0.82");
    }

    void aCellIsCalledAfterItsSpecies() {
        m_driver->load(particlePreset({"count=60", "rules=[[0.1,0.8],[-0.4,0]]"}));
        const auto setRules = [this](const Table& rules) {
            m_driver->document().change({}, {{"rules", rules}});
            m_driver->record();
        };
        Table rules = m_driver->document().parameters().table("rules");
        rules.at(0, 1) = 0.5;
        setRules(rules);
        QCOMPARE(row(1), "Step 0\nRed–Blue: 0.8 → 0.5");
        m_driver->document().changeView({}, {"species_names", QStringList{"Fox %2", "Hare"}});
        QCOMPARE(row(1), "Step 0\nFox %2–Hare: 0.8 → 0.5");
        setRules(Table(2, 2, 0.25));
        QCOMPARE(row(2), "Step 0\nRules changed");
    }

    void tablesAndListsAreNeverShownAsJson() {
        const Preset world = particlePreset({"rules=[[0.1,0.8],[-0.4,0]]"});
        const auto objectOf = [](const char* json) { return QJsonDocument::fromJson(json).object(); };
        const auto rowsOf = [&](const char* before, const char* after) {
            QStringList rows;
            for (const EntryRow& each :
                 settingRows(world, {.oldValues = objectOf(before), .newValues = objectOf(after)})) {
                rows << QStringList{each.name, each.before, each.after}.join(u'|');
            }
            return rows;
        };
        QCOMPARE(rowsOf(R"({"rules": [[0.1, 0.8], [-0.4, 0]]})", R"({"rules": [[0.1, 0.5], [1, 0]]})"),
                 (QStringList{"Rules|2 × 2 table|2 × 2 table", "Red–Blue|0.8|0.5", "Blue–Red|-0.4|1"}));
        QCOMPARE(rowsOf(R"({"rules": [[1]]})", R"({"rules": [[1, 2], [3, 4]]})"),
                 QStringList{"Rules|1 × 1 table|2 × 2 table"});
        VERIFY_CONTAINS(rowsOf(R"({"species_counts": null})", R"({"species_counts": [30, 12]})").join(u' '),
                        "|not set|30, 12");
        VERIFY_CONTAINS(rowsOf(R"({"species_counts[1]": 3})", R"({"species_counts[1]": 4})").join(u' '),
                        ", entry 2|3|4");
    }

    void returningIsExactAndKeepsThePresent() {
        take(20);
        change("friction", 0.5);
        const QString then = hash();
        take(30);
        change("count", 40);
        take(15);
        const QString present = hash();
        VERIFY_CONTAINS(row(2), "Step 0\nRestarted. Particles: 60 → 40");

        returnTo(1);
        QCOMPARE(hash(), then);
        QCOMPARE(m_driver->document().parameters().integer("count"), 60);
        QCOMPARE(row(3), "Step 15\nLeft for another entry");
        QCOMPARE(row(4), "Step 20\nReturned here");
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(hash(), present);
        m_driver->press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(hash(), then);
        returnTo(3);
        QCOMPARE(hash(), present);
    }

    void aLongReturnCanBeCancelled() {
        RunRecord record = Run(smallWorld()).record();
        record.step = 1'000'000'000;
        m_driver->session().openRun().open(record, {});
        m_driver->record();
        m_driver->find<QDockWidget>("notebook").raise();
        Driver::click("Mark the Present");
        Driver::click("Return to Entry");
        const auto* bar = m_driver->find<NotebookPanel>().findChild<TaskBar*>();
        QTRY_VERIFY(bar->isVisible() && bar->format().contains("left"));
        Driver::click("Cancel");
        QTRY_VERIFY(!bar->isBusy());
        QCOMPARE(m_driver->record().step, record.step);
        QCOMPARE(notebook().entries.size(), 2U);
    }

    void notesAndEarlierRunsAreSaved() {
        take(12);
        const QString marked = hash();
        m_driver->find<QDockWidget>("notebook").raise();
        Driver::click("Mark the Present");
        m_driver->type("<b>a lump. f");
        QVERIFY(m_driver->window().isWindowModified());
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_driver->find<QPlainTextEdit>("entryNote").toPlainText(), "");
        m_driver->press(Qt::Key_Y, Qt::ControlModifier);
        Driver::click("New Seed");
        take(3);
        QTRY_VERIFY_WITH_TIMEOUT(!notebook().entries[1].before.picture.isEmpty(), patience);
        const NotebookEntry written = notebook().entries[1];

        m_driver->answerFileDialog(m_driver->path("run.json"));
        m_driver->press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(!m_driver->window().isWindowModified());
        m_driver->load(smallWorld());
        QCOMPARE(list().model()->rowCount(), 1);
        m_driver->window().files().open(m_driver->path("run.json"));
        QTRY_COMPARE(list().model()->rowCount(), 3);
        QVERIFY(notebook().entries[1] == written);
        QCOMPARE(row(1), "Step 12: “<b>a lump. f”\nMarked");
        returnTo(1);
        QCOMPARE(hash(), marked);
    }

    void eachUndoStepKeepsTheRunThatItDisplaced() {
        take(9);
        const QString first = hash();
        const Gesture burst = newGesture();
        for (const double count : {61, 62, 63}) {
            m_driver->document().change({}, {{"count", count}}, burst);
        }
        take(4);
        const QString second = hash();
        QCOMPARE(row(1), "Step 0\nRestarted. Particles: 60 → 63");
        change("count", 10);
        m_driver->document().undoStack().undo();
        m_driver->document().undoStack().undo();
        QCOMPARE(hash(), first);
        m_driver->document().undoStack().redo();
        QCOMPARE(hash(), second);
    }

    void aBurstThatEndsWhereItBeganCanStillBeUndone() {
        take(9);
        const Gesture burst = newGesture();
        change("count", 61, burst);
        change("count", 60, burst);
        QCOMPARE(m_driver->record().step, 0);
        QCOMPARE(list().model()->rowCount(), 2);
        m_driver->document().undoStack().undo();
        QCOMPARE(hash(), hashAfter(smallWorld(), 9));
    }

    void everyModelHasOne() {
        for (const ModelUi& ui : allModelUis()) {
            m_driver->load(Preset::of(*ui.model));
            const QString start = hash();
            take(1);
            QTRY_VERIFY_WITH_TIMEOUT(!pictureIn(notebook().entries[0].after).isNull(), patience);
            returnTo(0);
            QCOMPARE(hash(), start);
        }
    }
};

LIFEBENCH_SUITE(NotebookTest)

} // namespace lifebench::testing

#include "notebook_test.moc"
