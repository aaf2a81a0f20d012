#include "core/formats/own/built_ins.h"
#include "ui/pictures/film_dialog.h"
#include "ui/pictures/picture_dialog.h"
#include "ui/widgets/messages.h"
#include "ui/window/docks/charts_panel.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"
#include "ui/window/twins/split_view.h"
#include "ui/window/workspace.h"

#include <QDir>
#include <QMenuBar>
#include <QRegularExpression>
#include <QStatusBar>

namespace lifebench {
namespace {

template <typename Dialog> void openShotDialog(MainWindow& window) {
    constexpr int noticeMilliseconds = 8000;
    Workspace& workspace = window.activeWorkspace();
    if (!workspace.session().frame()) {
        return;
    }
    auto* dialog = new Dialog(workspace.split().footage(), workspace.session(), window.front());
    QObject::connect(dialog, &ShotDialog::saved, &window, [&window](const QString& path) {
        window.statusBar()->showMessage(path.isEmpty() ? Menus::tr("The picture is on the clipboard.")
                                                       : Menus::tr("Saved %1").arg(path),
                                        noticeMilliseconds);
    });
    dialog->open();
}

/// A file's name, and in a second column its folder. An experiment goes by its folder, or by when it was begun.
QString recentLabel(const QString& path, const QFontMetrics& font) {
    static const QRegularExpression dated(R"(^(\d{4}-\d\d-\d\d-\d{6})-\d{3}-(.*))");
    const bool isExperiment = QFileInfo(path).fileName() == u"experiment.json";
    const QFileInfo named(isExperiment ? QFileInfo(path).path() : path);
    QString name = named.fileName();
    QString place = named.path();
    if (const QRegularExpressionMatch parts = dated.match(name); isExperiment && parts.hasMatch()) {
        name = parts.captured(2);
        place = QLocale().toString(QDateTime::fromString(parts.captured(1), "yyyy-MM-dd-hhmmss"), QLocale::ShortFormat);
    } else if ((place + u'/').startsWith(QDir::homePath() + u'/')) {
        place.replace(0, QDir::homePath().size(), u'~');
    }
    const auto fitted = [&](const QString& text, Qt::TextElideMode mode) {
        return font.elidedText(text.simplified(), mode, 45 * font.averageCharWidth()).replace(u'&', "&&");
    };
    return fitted(isExperiment ? Menus::tr("Comparison: %1").arg(name) : name, Qt::ElideMiddle) + u'\t' +
           fitted(place, Qt::ElideLeft);
}

} // namespace

void addFileMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&File"));
    FileCommands* files = &window.files();
    menu->addAction(Menus::tr("&New"), QKeySequence::New, files, [&window] {
        const ModelUi& ui = window.activeWorkspace().ui();
        window.files().openListed(builtInPreset(ui.newPreset.isEmpty() ? ui.firstPreset : ui.newPreset));
    });
    menu->addAction(Menus::tr("&Open…"), QKeySequence::Open, files, &FileCommands::chooseAndOpen);
    QMenu* recent = menu->addMenu(Menus::tr("Open &Recent"));
    recent->setObjectName("recent");
    recent->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToShow, recent, [recent, files] {
        recent->clear();
        for (const QString& path : files->recentFiles()) {
            recent->addAction(recentLabel(path, recent->fontMetrics()), files, [files, path] { files->open(path); })
                ->setToolTip(plainToolTip(path));
        }
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    menu->addAction(Menus::tr("&Save Run"), QKeySequence::Save, files,
                    [&window] { window.files().saveRun(window.activeWorkspace(), false); });
    menu->addAction(Menus::tr("Save Run &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, files,
                    [&window] { window.files().saveRun(window.activeWorkspace(), true); });
    menu->addAction(Menus::tr("Export &Preset…"), Qt::CTRL | Qt::Key_E, files, &FileCommands::exportPreset);
    menu->addAction(Menus::tr("Export &Chart…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, &window,
                    [&window] { window.activeWorkspace().charts().openExport(); });
    menu->addAction(Menus::tr("Save P&icture…"), Qt::CTRL | Qt::Key_P, &window,
                    [&window] { openShotDialog<PictureDialog>(window); });
    menu->addAction(Menus::tr("Record &Film…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, &window,
                    [&window] { openShotDialog<FilmDialog>(window); });
    menu->addSeparator();
    menu->addAction(Menus::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

} // namespace lifebench
