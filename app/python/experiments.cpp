#include "app/python/bindings.h"
#include "core/formats/lab/experiment_job.h"
#include "core/formats/lab/experiment_request.h"
#include "core/formats/lab/output_check.h"
#include "core/lab/verdict/findings.h"
#include "core/support/parallel.h"

namespace lifebench::python {
namespace {

using NamedArms = std::vector<std::pair<QString, QStringList>>;
using NamedWorlds = std::vector<std::pair<QString, World>>;

lab::Factor armsOf(const NamedArms& named, const Model& model) {
    lab::Factor arms;
    for (const auto& [name, assignments] : named) {
        const WorldRequest own{.source = {}, .assignments = assignments};
        arms.levels.push_back(
            {name, atPlace(Core::tr("arm \"%1\"").arg(excerpt(name)), [&] { return own.changes(model); })});
    }
    return arms;
}

/// Whether the arms set a parameter in which the panels differ. Each must then set it, or have no use for it.
bool isLeftToArms(const ParameterSpec& spec, const lab::Factor& arms, std::span<const Preset> panels) {
    const auto sets = [&](const lab::Level& arm) {
        return std::ranges::count(arm.changes, spec.key, &Change::key) > 0;
    };
    if (std::ranges::none_of(arms.levels, sets)) {
        return false;
    }
    for (const lab::Level& arm : arms.levels) {
        const auto isUsedIn = [&](const Preset& panel) {
            Parameters own = panel.parameters;
            for (const Change& change : arm.changes) {
                own.set(change.key, change.isCell() ? own.value(change.key) : change.value);
            }
            return spec.isUsed(own);
        };
        if (!sets(arm) && std::ranges::any_of(panels, isUsedIn)) {
            throw py::value_error(
                QStringLiteral("the panels differ in %1, which only some arms set; set it in the arm \"%2\" too")
                    .arg(spec.key, arm.label)
                    .toStdString());
        }
    }
    return true;
}

/// Each has every parameter in which any differs from the first.
lab::Factor panelsOf(const NamedWorlds& named, const lab::Factor& arms) {
    lab::Factor panels;
    std::vector<Preset> presets;
    for (const auto& [name, world] : named) {
        const Opened opened = openAsRequested(world.request, Use::UnderArms);
        presets.push_back(opened.preset);
        panels.levels.push_back({name, {}});
        if (opened.preset.model != presets.front().model || opened.isGenomeFile() || opened.experiment) {
            throw py::value_error(
                QStringLiteral(
                    "the panels of a study must be presets of one model, and \"%1\" is not; give it a study of its own")
                    .arg(name)
                    .toStdString());
        }
    }
    for (const ParameterSpec& spec : presets.front().model->info().parameters) {
        const auto differs = [&](const Preset& each) {
            return each.parameters.value(spec.key) != presets.front().parameters.value(spec.key);
        };
        if (std::ranges::any_of(presets, differs) && !isLeftToArms(spec, arms, presets)) {
            for (std::size_t panel = 0; panel < presets.size(); ++panel) {
                panels.levels[panel].changes.push_back({spec.key, presets[panel].parameters.value(spec.key)});
            }
        }
    }
    return panels;
}

/// An experiment under way in its folder, which is locked until this is closed.
class BoundFolder {
public:
    BoundFolder(ExperimentRequest request, const World& world, const NamedArms& arms, const NamedWorlds& panels,
                bool perStep)
        : m_question{.perStep = perStep} {
        request.world = world.request;
        const lab::Factor listed = armsOf(arms, *openAsRequested(world.request, Use::UnderArms).preset.model);
        if (!arms.empty()) {
            request.listed.push_back(listed);
        }
        if (!panels.empty()) {
            request.listed.push_back(panelsOf(panels, listed));
        }
        lab::Experiment experiment = experimentOf(request, notices);
        experiment.preset.name = world.name.isEmpty() || !panels.empty() ? experiment.preset.name : world.name;
        refuseReplacing({}, {{"out", request.folder, Content::ContinuedResults}});
        m_folder.emplace(request.folder, experiment, Shard(), request.extends ? Takeover::Extend : Takeover::Resume);
        notices << m_folder->stored().notices;
    }

    /// On all threads, so not for runs that call the user's code.
    void makeAll(int threads) {
        withThreads(threads, [&] { makeMissingRuns(folder(), job, {}, m_question); });
    }

    [[nodiscard]] ExperimentFolder& folder() { return m_folder.value(); }

    void writeTables() {
        folder().takeStock();
        folder().writeTables(m_question);
    }

    [[nodiscard]] lab::Findings findings() { return lab::Findings(folder().stored().study(), m_question); }

    void close() { m_folder.reset(); }

    QStringList notices;
    Job job; ///< Another thread may follow and cancel makeAll.

private:
    lab::Question m_question;
    std::optional<ExperimentFolder> m_folder;
};

QByteArray lineOfOrder(const QByteArray& order, const py::object& code, int threads) {
    QByteArray line;
    inCore(code, threads, [&](const Interrupt& interrupt) {
        line = carryOutOrder(order, interrupt);
        return !line.isEmpty();
    });
    return line;
}

} // namespace

void bindExperiments(py::module_& module) {
    using Count = std::optional<qint64>;
    const py::call_guard<py::gil_scoped_release> unlocked;
    module.attr("fewest_tuning_runs") = lab::TuningPlan::fewestRuns;
    module.attr("most_tuning_runs") = lab::TuningPlan::mostRuns;
    py::class_<ExperimentRequest>(module, "Design")
        .def(py::init([](const QString& folder, bool extends, Count repeats, Count steps, Count evaluations,
                         const QString& metric, std::optional<bool> audit, Count tune, const QStringList& tuneKeys,
                         const QString& perRepeat, const QStringList& tests, bool untilClear) {
                 return ExperimentRequest{.world = {},
                                          .folder = folder,
                                          .extends = extends,
                                          .repeats = repeats,
                                          .budget = evaluations ? evaluations : steps,
                                          .countsEvaluations = evaluations.has_value(),
                                          .metric = metric,
                                          .audit = audit,
                                          .tuningRuns = tune,
                                          .tuningKeys = tuneKeys,
                                          .perRepeat = perRepeat,
                                          .tested = tests,
                                          .untilClear = untilClear};
             }),
             py::kw_only(), py::arg("folder"), py::arg("extend"), py::arg("repeats"), py::arg("steps"),
             py::arg("evaluations"), py::arg("metric"), py::arg("audit"), py::arg("tune"), py::arg("tune_keys"),
             py::arg("per_repeat"), py::arg("test"), py::arg("until_clear"));
    py::class_<BoundFolder>(module, "Folder")
        .def(py::init<ExperimentRequest, const World&, const NamedArms&, const NamedWorlds&, bool>(), unlocked)
        .def_readonly("notices", &BoundFolder::notices)
        .def("runs_to_go", [](BoundFolder& self) { return self.folder().stored().tally().toGo; })
        .def("make_all", &BoundFolder::makeAll, unlocked)
        .def("share", [](const BoundFolder& self) { return self.job.share(); })
        .def("cancel", [](BoundFolder& self) { self.job.cancel(); })
        .def(
            "orders",
            [](BoundFolder& self) {
                self.folder().takeStock();
                return waitingOrders(self.folder());
            },
            unlocked)
        .def(
            "add", [](BoundFolder& self, const QByteArray& line) { self.folder().addLine(line); }, unlocked)
        .def("write_tables", &BoundFolder::writeTables, unlocked)
        .def("findings", &BoundFolder::findings, unlocked)
        .def("close", &BoundFolder::close, unlocked);
    module.def("carry_out", lineOfOrder);
}

} // namespace lifebench::python
