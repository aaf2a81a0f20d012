#include "ui/lab/experiment_files.h"

#include "core/formats/open.h"
#include "ui/lab/report.h"
#include "ui/widgets/messages.h"

#include <QProgressDialog>

namespace lifebench::lab {
namespace {

class ExperimentFiles {
    Q_DECLARE_TR_FUNCTIONS(lifebench::lab::ExperimentFiles)
};

} // namespace

StoredExperiment readExperiment(const QString& path, const Interrupt& interrupt) {
    if (const std::optional<QString> folder = experimentFolderAt(path)) {
        return readExperimentFolder(*folder, interrupt);
    }
    std::optional<Experiment> experiment = openPreset(path).experiment;
    if (!experiment) {
        throw InputError(ExperimentFiles::tr("%1: it is not an experiment").arg(path));
    }
    experiment->metric = experiment->metric.isEmpty() ? experiment->preset.mainMetric() : experiment->metric;
    experiment->engine = engineRevision;
    atPlace(path, [&] { experiment->check(); });
    return {*experiment, {}, Results(experiment->runCount())};
}

bool exportWithProgress(QWidget* parent, const Analysis& analysis, const ArmChoice& choice, const QString& folder) {
    QProgressDialog progress(ExperimentFiles::tr("Exporting…"), ExperimentFiles::tr("Cancel"), 0, 100, parent);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(0);
    const auto goOn = [&](double share) {
        progress.setValue(static_cast<int>(100 * share));
        return !progress.wasCanceled();
    };
    bool complete = false;
    attempt(parent, ExperimentFiles::tr("The export failed."),
            [&] { complete = exportAll(analysis, choice, folder, goOn); });
    return complete;
}

} // namespace lifebench::lab
