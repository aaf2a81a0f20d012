#pragma once

#include "ui/compare/experiment_keeper.h"
#include "ui/compare/outside/table_source.h"
#include "ui/compare/setup/setup_panel.h"
#include "ui/compare/viewing.h"

class QSplitter;

namespace lifebench {
class Banner;
}

namespace lifebench::lab {

class OutsidePanel;
class QuestionBar;
class ResultsPanel;
class StartPanel;

/// Lab > Compare. Every experiment that is started has a folder of its own, so no finished run is ever lost.
class CompareWindow : public QWidget {
    Q_OBJECT
public:
    /// It opens on `world`. New experiments go into folders under `home`.
    CompareWindow(PresetSource source, const Preset& world, QString home, QWidget* parent);
    ~CompareWindow() override;

    /// The user has come here from this world. It replaces the form's, unless that would replace work; then it is
    /// offered.
    void arriveFrom(const Preset& world);

    /// A study's folder, a file that describes an experiment, or a table of results. A refusal is shown, and changes
    /// nothing.
    void open(const QString& path);

    /// Builds the window again in the present language. Runs go on, and the form and the view are kept.
    void retranslate();

    [[nodiscard]] const QString& folder() const { return m_keeper.folder(); }

Q_SIGNALS:
    void runOpened(const lifebench::RunRecord& record);
    /// With the path of its experiment.json.
    void folderUsed(const QString& path);

private:
    void build(const Experiment& form);
    QLayout* createFileButtons();
    QWidget* createResults();
    void adopt(const Study& study, const QString& folder);
    void askForFile(const QString& title, const QString& types);
    void askForColumns(const TableSource& source);
    void showTable(std::shared_ptr<const OutsideTable> table, std::optional<TableSource> source);
    void followStudy();
    void followForm();
    void followProgress();
    void markOutdated(const Experiment& planned);
    void editNames();
    void saveAs();
    void exportEverything();
    void openRun(std::size_t run);

    PresetSource m_source;
    Preset m_lastWorld;       ///< As it was when the user last came from the main window.
    bool m_holdsWork = false; ///< The form was edited or opened, or has been run.
    ExperimentKeeper m_keeper;
    Viewing m_viewing;
    std::optional<TableSource> m_tableSource; ///< Of the outside table on show.

    QSplitter* m_page = nullptr;
    SetupPanel* m_setup = nullptr;
    StartPanel* m_start = nullptr;
    OutsidePanel* m_outside = nullptr;
    QWidget* m_names = nullptr;
    QuestionBar* m_question = nullptr;
    Banner* m_notice = nullptr;
    Banner* m_outdated = nullptr;
    ResultsPanel* m_results = nullptr;
    QList<QWidget*> m_needIdle;
    QWidget* m_exportAll = nullptr;
};

} // namespace lifebench::lab
