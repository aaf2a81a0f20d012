#pragma once

#include "ui/pictures/film_writer.h"
#include "ui/pictures/shot_dialog.h"
#include <future>

namespace lifebench {

/// Records a film, with a frame for each so many steps.
class FilmDialog : public ShotDialog {
    Q_OBJECT
public:
    FilmDialog(std::shared_ptr<const Footage> footage, Session& session, QWidget* parent);

private:
    void addFormats();
    [[nodiscard]] FilmPlan plan() const;
    [[nodiscard]] Passage passage() const;
    /// The run as it stands, for another thread to wait for.
    [[nodiscard]] std::shared_future<RunRecord> presentRun();
    void previewFirstFrame();
    void refreshSummary();
    [[nodiscard]] QString askForPath();
    void record();

    QComboBox* m_format;
    Step m_present = 0;
    std::shared_future<RunRecord> m_run;
    NumberBox* m_from = nullptr;
    NumberBox* m_steps = nullptr;
    NumberBox* m_stepsPerFrame = nullptr;
    NumberBox* m_rate = nullptr;
    QLabel* m_summary;
};

} // namespace lifebench
