#pragma once

#include "ui/lab/experiment_keeper.h"
#include "ui/lab/setup_panel.h"
#include "ui/lab/viewing.h"

class QSplitter;

namespace lifebench {
class Banner;
}

namespace lifebench::lab {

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

    /// An experiment's folder, or a file that describes one. A refusal is shown, and changes nothing.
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
    void adopt(const Experiment& experiment, Results results, const QString& folder);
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

    QSplitter* m_page = nullptr;
    SetupPanel* m_setup = nullptr;
    StartPanel* m_start = nullptr;
    QuestionBar* m_question = nullptr;
    Banner* m_notice = nullptr;
    Banner* m_outdated = nullptr;
    ResultsPanel* m_results = nullptr;
    QList<QWidget*> m_needIdle;
    QWidget* m_exportAll = nullptr;
};

} // namespace lifebench::lab
