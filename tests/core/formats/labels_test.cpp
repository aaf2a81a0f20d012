#include "core/formats/own/built_ins.h"
#include "core/formats/own/labels.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class LabelsTest : public QObject {
    Q_OBJECT

    static Preset after(const Preset& before, const Changes& changes) {
        Preset now = before;
        now.change(changes);
        return relabelled(now, before);
    }

private Q_SLOTS:
    void whatIsUnchangedKeepsBoth() {
        for (const QString& name : builtInNames()) {
            QVERIFY2(relabelled(builtInPreset(name, 7)) == builtInPreset(name, 7), qPrintable(name));
        }
        for (const lab::Experiment& study : readyStudies()) {
            QVERIFY2(relabelled(study).preset == study.preset, qPrintable(study.preset.name));
        }
        QCOMPARE(after(builtInPreset("chase"), {{"sample_interval", 3.0}}).name, "Chase");
    }

    void anotherWorldLosesBoth() {
        const Preset rastrigin = after(builtInPreset("problems"), {{"problem", QString("rastrigin")}});
        QCOMPARE(rastrigin.name, "Rastrigin");
        QCOMPARE(rastrigin.notes, "");
        QCOMPARE(after(rastrigin, {{"problem", QString("onemax")}}).name, "OneMax");
        const Preset chase =
            after(builtInPreset("blank"), {{"rules", builtInPreset("chase").parameters.table("rules")}});
        QCOMPARE(chase.name, chase.model->info().label.text());
        QCOMPARE(chase.notes, "");
    }

    void aUsersOwnStay() {
        Preset noted = builtInPreset("blank");
        noted.notes = "Mine";
        QCOMPARE(after(noted, {{"species", 3.0}}).notes, "Mine");
        QVERIFY(after(noted, {{"species", 3.0}}).name != noted.name);
        noted.name = "Snakes";
        QCOMPARE(after(noted, {{"species", 3.0}}).name, "Snakes");
    }

    void anExperimentIsCalledAfterWhatItsArmsShare() {
        const auto varying = [](const Preset& preset, const QString& text) {
            return relabelled(lab::Experiment{.preset = preset,
                                              .factors = {lab::factorFromText(preset.model->info().parameters, text)},
                                              .metric = {}})
                .preset;
        };
        const Preset problems = builtInPreset("problems");
        QCOMPARE(varying(problems, "selection=rank,tournament").name, "OneMax");
        QCOMPARE(varying(problems, "problem=onemax,trap").name, problems.model->info().label.text());
        QCOMPARE(varying(problems, "problem=onemax,trap").notes, "");
        for (const lab::Experiment& study : readyStudies()) {
            lab::Experiment fewer = study;
            fewer.factors.front().levels.pop_back();
            QVERIFY(relabelled(fewer).preset.name != study.preset.name && relabelled(fewer).preset.notes.isEmpty());
        }
    }
};

LIFEBENCH_SUITE(LabelsTest)

} // namespace lifebench::testing

#include "labels_test.moc"
