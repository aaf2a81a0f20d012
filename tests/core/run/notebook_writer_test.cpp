#include "core/formats/open.h"
#include "core/formats/own/run_file.h"
#include "core/models/floys/floy_model.h"
#include "core/models/floys/floy_simulation.h"
#include "core/run/notebook_writer.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class NotebookWriterTest : public QObject {
    Q_OBJECT

    static void setFriction(Run& run, double friction, bool continues) {
        Preset next = run.current();
        next.change({{"friction", friction}});
        run.setParameters(next.parameters, continues);
    }

    /// A drag from step 25 to 35, and a lone edit at step 200.
    static RunRecord draggedRun() {
        Run run(particlePreset({"count=30"}));
        advance(run, 25);
        setFriction(run, 0.7, false);
        advance(run, 10);
        setFriction(run, 0.6, true);
        advance(run, 165);
        setFriction(run, 0.5, false);
        advance(run, 5);
        RunRecord record = run.record();
        record.notebook = NotebookWriter(record).toSave();
        return record;
    }

private Q_SLOTS:
    void aLogBecomesEntries() {
        const RunRecord record = draggedRun();
        const std::vector<NotebookEntry>& entries = record.notebook.entries;
        QCOMPARE(entries.size(), 3U);
        QVERIFY(entries[0].kind == NotebookEntry::Kind::Start);
        QCOMPARE(entries[0].after.step, 20);
        QCOMPARE(entries[1].step, 25);
        QCOMPARE(record.notebook.lastStepOf(entries[1]), 35);
        QCOMPARE(entries[1].oldValues, (QJsonObject{{"friction", 0.82}}));
        QCOMPARE(entries[1].newValues, (QJsonObject{{"friction", 0.6}}));
        const auto speed = static_cast<std::size_t>(record.history.columns.indexOf("mean_speed"));
        QCOMPARE(entries[1].before.metrics["mean_speed"], record.history.sample(2)[speed]);
        QCOMPARE(entries[1].after.metrics["mean_speed"], record.history.sample(13)[speed]);
        QCOMPARE(entries[2].oldValues, (QJsonObject{{"friction", 0.6}}));
        QVERIFY(entries[2].after.metrics.isEmpty()); // No sample has been taken since.
    }

    void aRunThatWentOnElsewhereIsCaughtUpWith() {
        Run run(openBytes(runFile(draggedRun()), {}).run.value());
        QVERIFY(run.record().notebook == draggedRun().notebook);
        setFriction(run, 0.4, false);
        const Notebook notebook = NotebookWriter(replay(run.record()).record()).notebook();
        QCOMPARE(notebook.entries.size(), 4U);
        QCOMPARE(notebook.entries[3].oldValues, (QJsonObject{{"friction", 0.5}}));
    }

    void aReplayStopsWhenInterrupted() {
        Interrupt interrupt;
        Step reached = 0;
        QVERIFY(!replay({particlePreset({"count=30"}), {}}, maxStep, interrupt, [&](Step step) {
            reached = step;
            if (step == 7) {
                interrupt.request();
            }
        }));
        QCOMPARE(reached, 7);
    }

    void actionsAreDescribed() {
        QCOMPARE(floys::model().describe(floys::FloySimulation::geneEvent(3, 0, 2)),
                 "Gene \"Max. speed\" of Floy 3 set to 2");
        QCOMPARE(floys::model().describe(floys::FloySimulation::geneEvent(3, 99, 2)), "gene");
    }

    void anEntryThatPointsNowhereIsRefused() {
        const QByteArray file = runFile(draggedRun());
        for (const auto& [from, to] :
             {std::pair("\"end_event\": 3", "\"end_event\": 4"), std::pair("\"first_event\": 2", "\"first_event\": 4"),
              std::pair("\"course\": 0", "\"course\": 1"), std::pair("\"kind\": \"change\"", "\"kind\": \"chance\"")}) {
            const QByteArray damaged = QByteArray(file).replace(from, to);
            VERIFY_CONTAINS(refusal([&] { openBytes(damaged, {}); }), "notebook: entries[");
        }
    }
};

LIFEBENCH_SUITE(NotebookWriterTest)

} // namespace lifebench::testing

#include "notebook_writer_test.moc"
