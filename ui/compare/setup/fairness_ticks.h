#pragma once

#include "core/lab/experiment/experiment.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace lifebench {
class NumberBox;
}

namespace lifebench::lab {

/// The ticks for tuning, for a landscape in each repeat, and for stopping early.
class FairnessTicks : public QWidget {
    Q_OBJECT

public:
    FairnessTicks();

    void setExperiment(const Experiment& experiment);
    /// Offers only what the arms can use. `variants` are their parameters.
    void follow(const Preset& world, const std::vector<Parameters>& variants);
    /// The experiment's repeats must be set.
    void applyTo(Experiment& experiment) const;

Q_SIGNALS:
    void changed();

private:
    QCheckBox* m_tune;
    NumberBox* m_runs;
    QLabel* m_runsLabel;
    QCheckBox* m_perRepeat;
    QCheckBox* m_untilClear;
    QStringList m_keys; ///< Only a file can name them.
    QString m_landscapeKey;
};

} // namespace lifebench::lab
