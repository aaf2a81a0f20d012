#pragma once

#include "core/parameters/parameters.h"
#include "core/support/data_table.h"
#include "core/support/error.h"
#include "core/support/interrupt.h"
#include "core/support/translatable.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cstdint>
#include <memory>

namespace lifebench {

using Step = std::int64_t;

/// Steps are stored as JSON numbers, which are exact up to here.
constexpr Step maxStep = (Step{1} << 53U) - 1;

/// Something done to a run from outside, after `step` steps.
struct Event {
    /// The action that changes parameters; its values are what changesToJson writes. Models add others.
    static constexpr QStringView setAction = u"set";

    /// The action that makes a model stop scoring at a count of evaluations, part way through a generation if need be.
    static constexpr QStringView budgetAction = u"budget";

    /// The action that changes one individual by as little as its model allows.
    static constexpr QStringView nudgeAction = u"nudge";

    static Event nudge() { return {.action = nudgeAction.toString(), .values = {}}; }
    static Event budget(qint64 evaluations) {
        return {.action = budgetAction.toString(), .values = {{"evaluations", evaluations}}};
    }

    Step step = 0;
    QString action;
    QJsonObject values;
    bool continues = false; ///< It belongs to the same gesture as the one before. This never affects a result.
    Step over = 0;          ///< Of a change of parameters: the steps over which its tables glide to their new values.

    bool operator==(const Event&) const = default;
};

inline InputError unknownAction(const Event& event) {
    return InputError(Core::tr("unknown action \"%1\"").arg(excerpt(event.action)));
}

/// What the window draws. Each model derives its own; none changes once made, so threads can share it.
struct Frame {
    virtual ~Frame() = default;

    Step step = 0;
    std::int64_t evaluations = 0; ///< So far, if the world evolves.
};

class Evolving;

/// The state of one world and the rules that move it. Run adds the clock, the log and the history.
class Simulation {
public:
    virtual ~Simulation() = default;

    /// Takes the step numbered `step`, from 0. If interrupted, it returns false and has changed nothing.
    virtual bool advance(Step step, const Interrupt& interrupt) = 0;

    /// A world that evolves may have to score everyone again. If interrupted, it returns false and has changed nothing.
    virtual bool setParameters(const Parameters& parameters, const Interrupt& interrupt) = 0;

    /// Carries out one of the model's own actions. Throws InputError, having changed nothing, if it cannot.
    virtual void act(const Event& event) = 0;

    /// How many steps lie between samples of the metrics.
    [[nodiscard]] virtual Step sampleInterval() const = 0;

    /// The metrics now, in the order of Preset::metrics. It has no effect on the run.
    [[nodiscard]] virtual std::vector<double> measure() const = 0;

    /// Makes the present the point from which metrics of change are measured.
    virtual void markSample() = 0;

    /// Identifies the state: everything that later steps depend on, apart from the parameters.
    [[nodiscard]] virtual QString hash() const = 0;

    /// All that Model::restore needs to go on as if it had never stopped, as packSections writes it.
    [[nodiscard]] virtual QByteArray save() const = 0;

    /// One row for each individual, by id.
    [[nodiscard]] virtual DataTable population() const = 0;

    /// How far its individuals are, on average, from their counterparts in a twin, which is of the same model.
    /// NaN if they have none. See ModelInfo::distanceUnit.
    [[nodiscard]] virtual double distanceTo(const Simulation& /*twin*/) const { return std::nan(""); }

    /// Null unless this world evolves.
    [[nodiscard]] virtual const Evolving* evolving() const { return nullptr; }

    [[nodiscard]] virtual std::unique_ptr<Frame> frame() const = 0;
};

} // namespace lifebench
