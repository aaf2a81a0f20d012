#include "ui/compare/experiment_files.h"

#include "core/formats/lab/outside/reading_guess.h"
#include "core/formats/lab/study_folder.h"
#include "core/lab/experiment/size_limits.h"
#include "core/text/text_decoding.h"
#include "ui/compare/analysis/report.h"
#include "ui/compare/setup/arm_limit.h"
#include "ui/widgets/input_files.h"
#include "ui/widgets/messages.h"

#include <QFileInfo>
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
    std::optional<Experiment> experiment = openInput(path).experiment;
    if (!experiment) {
        throw InputError(ExperimentFiles::tr("%1: it is not an experiment").arg(path));
    }
    atPlace(path, [&] { requireArmsForTheForm(combinationsOf(experiment->factors)); });
    experiment->fillInMetrics();
    experiment->engine = engineRevision;
    atPlace(path, [&] { experiment->check(); });
    return {*experiment, {}, Results(experiment->runCount())};
}

OpenedStudy openStudy(const QString& path, const Interrupt& interrupt) {
    const std::optional<QString> folder = studyFolderAt(path);
    if (folder && !experimentFolderAt(*folder)) {
        return {readStudyFolder(*folder, interrupt)};
    }
    if (!folder && QFileInfo(path).isFile()) {
        if (const QString text = atPlace(path, [&] { return readText(path); });
            !QStringView(text).trimmed().startsWith(u'{')) {
            const TableShape shape = atPlace(path, [&] { return shapeOfTable(text); });
            if (shape.columns.empty()) {
                throw InputError(
                    ExperimentFiles::tr("%1: it is neither an experiment nor a table with a header").arg(path));
            }
            noteInput(path, Content::Other);
            return {.source = TableSource{QFileInfo(path).fileName(), text, shape, guessedReading(shape)}};
        }
    }
    const StoredExperiment stored = readExperiment(folder.value_or(path), interrupt);
    // A shard's runs are taken over into a new folder when it is resumed, so the shard stays as it is.
    return {
        {stored.experiment, stored.results, folder ? outsideTableIn(*folder) : nullptr, stored.looks, stored.tuning},
        stored.shard == Shard() ? folder.value_or(QString()) : QString(),
        {},
        stored.notices};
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
