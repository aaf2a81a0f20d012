#include "app/python/bindings.h"
#include "core/formats/lab/output_check.h"
#include "core/formats/lab/reports/evaluation_table.h"
#include "core/formats/own/envelope.h"
#include "core/formats/own/run_file.h"
#include "core/formats/run_request.h"
#include "core/run/evolving.h"
#include "core/run/run_limits.h"
#include "core/text/json_text.h"

#include <QElapsedTimer>
#include <QJsonDocument>

namespace lifebench::python {
namespace {

/// One call at a time, which the Python side sees to.
class BoundRun {
public:
    BoundRun(const World& world, const py::object& code, int threads) : m_threads(threads) {
        inCore(code, threads, [&](const Interrupt& /*interrupt*/) {
            Opened opened = openAsRequested(world.request);
            opened.preset.name = world.name.isEmpty() ? opened.preset.name : world.name;
            notices = opened.notices;
            RunRequest request;
            std::ranges::transform(world.request.changes(*opened.preset.model), std::back_inserter(request.setKeys),
                                   &Change::key);
            Job job;
            m_run.emplace(runOf(std::move(opened), request, job, notices));
            return true;
        });
    }

    /// `onProgress` is told the share that is done, a few times a second.
    void advance(const RunLimits& limits, const py::object& code, const py::object& onProgress) {
        constexpr qint64 millisecondsApart = 250;
        LimitedRun limited(*m_run, limits);
        const auto goOn = [&](const Interrupt& interrupt) {
            QElapsedTimer clock;
            clock.start();
            while (!limited.isOver() && !interrupt.requested() && limited.advance(interrupt)) {
                if (clock.hasExpired(millisecondsApart)) {
                    const py::gil_scoped_acquire lock;
                    onProgress(limited.share());
                    clock.start();
                }
            }
            return limited.isOver();
        };
        try {
            inCore(code, m_threads, goOn);
        } catch (...) {
            if (limits.evaluations) {
                m_run->apply(Event::budget(0)); // It would cut a later generation short.
            }
            throw;
        }
    }

    /// Returns notices.
    QStringList set(const QStringList& assignments, const py::object& code) {
        Preset wanted = m_run->current();
        const ParameterTable& table = wanted.model->info().parameters;
        const Changes changes = atPlace(
            "--set", [&] { return WorldRequest{.source = {}, .assignments = assignments}.changes(*wanted.model); });
        atPlace("--set", [&] { wanted.change(changes); });
        const Changes made = changesBetween(table, m_run->current().parameters, wanted.parameters);
        if (const Change* restarting = firstRestarting(table, made)) {
            throw InputError(Core::tr("%1 cannot change during a run").arg(restarting->key));
        }
        inCore(code, m_threads, [&](const Interrupt& interrupt) {
            return m_run->setParameters(wanted.parameters, false, 0, interrupt);
        });
        QStringList idle;
        for (const Change& change : changes) {
            if (wanted.parameters.has(change.key) && !table.at(change.key).isUsed(wanted.parameters)) {
                idle << hasNoEffect(change.key);
            }
        }
        return idle;
    }

    [[nodiscard]] py::tuple table(const QString& name) const {
        DataTable found;
        inCore(py::none(), m_threads, [&](const Interrupt& /*interrupt*/) {
            found = tableNamed(name);
            return true;
        });
        return py::make_tuple(found.columns, arrayOf(found.cells, found.width()));
    }

    void save(const QString& path) const {
        refuseReplacing({}, {{path, path, Content::Run}});
        writeRun(path, m_run->record());
    }

    [[nodiscard]] const Run& run() const { return *m_run; }

    QStringList notices;

private:
    [[nodiscard]] DataTable tableNamed(const QString& name) const {
        const Evolving* const evolving = m_run->simulation().evolving();
        if (name == u"history") {
            return m_run->history().table();
        }
        if (name == u"population") {
            return m_run->simulation().population();
        }
        if (name == u"best") {
            requireBest(*m_run, ".csv");
            return evolving->bestAsTable();
        }
        return evolving != nullptr ? evolving->front() : DataTable();
    }

    int m_threads;
    std::optional<Run> m_run;
};

/// The creatures of a file, or those `listed` in JSON, under the settings of a world.
class Bodies {
public:
    Bodies(const World& world, const std::optional<QString>& listed)
        : m_source(listed ? QString() : world.request.source), m_opened(openAsRequested(world.request)) {
        if (listed) {
            m_opened.genomes = parseJsonObject(*listed, usualJsonValues * 20)["genomes"].toArray();
            std::ignore = m_opened.preset.model->info().replacementByGenomes(m_opened.genomes);
        } else if (m_opened.run) {
            m_opened.genomes = genomesOf(Run(*std::exchange(m_opened.run, {})).simulation());
        }
        if (count() == 0) {
            atPlace(m_source, [&] { return evaluationCsv(m_opened, false); }); // Which says why not.
        }
    }

    [[nodiscard]] qsizetype count() const { return m_opened.genomes.size(); }
    [[nodiscard]] QStringList notices() const { return m_opened.notices; }

    [[nodiscard]] QByteArray evaluate(qsizetype first, qsizetype most, bool audits, int threads) const {
        Opened some{m_opened.preset};
        for (qsizetype index = first; index < std::min(count(), first + most); ++index) {
            some.genomes.append(m_opened.genomes[index]);
        }
        QByteArray csv;
        inCore(py::none(), threads, [&](const Interrupt& /*interrupt*/) {
            csv = evaluationCsv(some, audits);
            return true;
        });
        return csv;
    }

private:
    QString m_source;
    Opened m_opened;
};

} // namespace

void bindRuns(py::module_& module) {
    using Count = std::optional<std::int64_t>;
    const py::call_guard<py::gil_scoped_release> unlocked;
    py::class_<BoundRun>(module, "Run")
        .def(py::init<const World&, const py::object&, int>())
        .def_readonly("notices", &BoundRun::notices)
        .def("advance",
             [](BoundRun& self, Count steps, Count evaluations, std::optional<double> target, Count stall,
                const py::object& code, const py::object& onProgress) {
                 self.advance({steps, evaluations, target, stall}, code, onProgress);
             })
        .def("set", &BoundRun::set)
        .def("table", &BoundRun::table)
        .def("save", &BoundRun::save, unlocked)
        .def("step", [](const BoundRun& self) { return self.run().step(); })
        .def(
            "hash", [](const BoundRun& self) { return self.run().simulation().hash(); }, unlocked)
        .def(
            "metrics",
            [](const BoundRun& self) { return std::pair(self.run().history().columns.mid(1), self.run().metrics()); },
            unlocked)
        .def("preset", [](const BoundRun& self) { return presetFile(self.run().current()); })
        .def(
            "genomes", [](const BoundRun& self) { return QJsonDocument(genomesOf(self.run().simulation())).toJson(); },
            unlocked);
    py::class_<Bodies>(module, "Bodies")
        .def(py::init<const World&, const std::optional<QString>&>(), unlocked)
        .def_property_readonly("count", &Bodies::count)
        .def_property_readonly("notices", &Bodies::notices)
        .def("evaluate", &Bodies::evaluate);
}

} // namespace lifebench::python
