#include "ui/lab/screening/round_exports.h"

#include "core/formats/lab/search_folder.h"
#include "core/support/files.h"
#include "ui/charts/export_dialog.h"
#include "ui/lab/screening/atlas_figures.h"
#include "ui/lab/screening/poster.h"
#include "ui/lab/screening/scatter.h"
#include "ui/widgets/background.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/messages.h"

#include <QDir>

namespace lifebench::screening {
namespace {

struct RoundExports {
    Q_DECLARE_TR_FUNCTIONS(lifebench::screening::RoundExports)
};

void offerFigure(QWidget* parent, const Figure& figure) {
    auto* dialog = new ExportDialog(figure, {}, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace

void saveRound(QWidget* parent, const std::shared_ptr<Round>& round,
               const std::function<void(const QString&)>& onSaved) {
    const QString folder = askForEmptyFolder(parent, RoundExports::tr("Choose a Folder for the Results"),
                                             round->atlas() != nullptr ? "atlas" : "screening");
    if (folder.isEmpty()) {
        return;
    }
    const auto write = [folder, screening = round->screening, ranking = round->ranking, atlases = round->atlases] {
        if (atlases.empty()) {
            SearchFolder(folder).write(screening, ranking);
        }
        QString path = folder;
        for (const Atlas& atlas : atlases) {
            Atlas held = atlas;
            SearchFolder(path, held).write(atlas);
            path = QDir(folder).filePath(controlFolderName);
        }
    };
    writeInBackground(parent, RoundExports::tr("The results were not saved."), write, [folder, round, onSaved] {
        round->saved = true;
        round->copy.reset();
        onSaved(folder);
    });
}

void exportChartOf(QWidget* parent, const Round& round, const QString& title) {
    Figure figure = round.atlas() != nullptr ? progressOf(round.atlases) : Figure{{}, {scatterOf(round)}};
    figure.title = title;
    if (round.atlas() == nullptr) {
        figure.csv = [screening = round.screening, ranking = round.ranking] { return rankingCsv(screening, ranking); };
    }
    offerFigure(parent, figure);
}

void exportHeatMap(QWidget* parent, const Atlas& atlas) {
    offerFigure(parent, heatMapOf(atlas));
}

void exportPoster(QWidget* parent, const Atlas& atlas) {
    const QString title = atlasTitle(atlas.plan());
    const QList<FileType> types{{RoundExports::tr("PNG picture"), "png"}, {RoundExports::tr("PDF document"), "pdf"}};
    const SaveTarget target = askWhereToSave(parent, RoundExports::tr("Export Poster"), "atlas", types);
    if (target.path.isEmpty()) {
        return;
    }
    const auto task = std::make_shared<TaskState>();
    runInBackground(
        parent, RoundExports::tr("Drawing the poster…"),
        [atlas, title, task, path = target.path, suffix = types[target.type].suffix] {
            if (const QByteArray bytes = posterFile(atlas, title, suffix, *task); !bytes.isEmpty()) {
                writeFile(path, bytes);
            }
        },
        [parent](const QString& error) {
            if (!error.isEmpty()) {
                showError(parent, RoundExports::tr("The poster was not exported."), error);
            }
        },
        {task, &task->interrupt});
}

} // namespace lifebench::screening
