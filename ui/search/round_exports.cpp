#include "ui/search/round_exports.h"

#include "core/formats/lab/search/search_folder.h"
#include "core/formats/lab/search/search_tables.h"
#include "core/support/files.h"
#include "ui/charts/export_dialog.h"
#include "ui/search/map/atlas_figures.h"
#include "ui/search/poster.h"
#include "ui/search/scatter.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/tasks/background.h"

#include <QDir>

namespace lifebench::search {
namespace {

struct RoundExports {
    Q_DECLARE_TR_FUNCTIONS(lifebench::search::RoundExports)
};

void offerFigure(QWidget* parent, const Figure& figure) {
    openExportDialog(figure, parent);
}

} // namespace

void saveRound(QWidget* parent, const std::shared_ptr<Round>& round,
               const std::function<void(const QString&)>& onSaved) {
    const QString folder = askForEmptyFolder(parent, RoundExports::tr("Choose a Folder for the Results"),
                                             round->atlas() != nullptr ? "atlas" : "screening");
    if (folder.isEmpty()) {
        return;
    }
    const auto write = [folder, searches = copyOf(round->searches)] { writeSearches(folder, searches); };
    writeInBackground(parent, RoundExports::tr("The results were not saved."), write,
                      [folder, round, onSaved, written = round->revision] {
                          if (round->revision == written) { // What it has gained meanwhile is in no file.
                              round->saved = true;
                              round->copy.reset();
                          }
                          onSaved(folder);
                      });
}

void exportChartOf(QWidget* parent, const Round& round, const QString& title) {
    Figure figure = round.atlas() != nullptr ? progressOf(round.atlases()) : Figure{{}, {scatterOf(round)}};
    figure.title = title;
    if (round.atlas() == nullptr) {
        figure.csv = [screening = round.list()->plan(), ranking = round.ranking] {
            return rankingCsv(screening, ranking);
        };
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
    taskWithDialog(parent, RoundExports::tr("Drawing the poster…"), RoundExports::tr("The poster was not exported."))
        .start(
            [atlas, title, path = target.path, suffix = types[target.type].suffix](Job& job) {
                if (const QByteArray bytes = posterFile(atlas, title, suffix, job); !bytes.isEmpty()) {
                    writeFile(path, bytes);
                }
            },
            [] {});
}

} // namespace lifebench::search
