#pragma once

#include "core/run/preset.h"

#include <QImage>
#include <QWidget>
#include <any>

class QAction;

namespace lifebench {

class Banner;
class Footage;
class Run;
class Session;
struct Exhibit;
struct RunRecord;

/// Where a dock is at first: above the parameters, or on a tab behind them or behind the charts.
enum class DockPlace : std::uint8_t { Editors, BesideParameters, BesideCharts };

/// An editor that a model adds.
struct ModelDock {
    QString name; ///< Identifies it in a stored layout.
    QString title;
    QWidget* widget;
    DockPlace place = DockPlace::Editors;
};

/// A model's own part of the window. It is the central widget of that model's workspace.
class ModelView : public QWidget {
    Q_OBJECT
public:
    /// Called once; the workspace takes the widgets over.
    virtual std::vector<ModelDock> createDocks() = 0;

    /// The model's own buttons.
    virtual QList<QAction*> toolActions() { return {}; }

    /// Its own entries of the Simulation menu, which unless of low priority are also buttons in a presentation.
    virtual QList<QAction*> commands() { return {}; }

    /// A small editor to lay over the world in a presentation. The caller owns it.
    virtual QWidget* createOverlay() { return nullptr; }

    /// Shows or hides the buttons that are part of the view itself.
    virtual void setButtonsShown(bool /*shown*/) {}

    /// Whether those buttons pause the run and set its speed, so that no others should.
    [[nodiscard]] virtual bool hasRunButtons() const { return false; }

    /// For the status bar: "4,000 particles".
    [[nodiscard]] virtual QString status() const = 0;

    virtual void fitWorld() = 0;

    /// What is shown now, for pictures and films. Called once the session has a frame.
    [[nodiscard]] virtual std::shared_ptr<const Footage> footage() const = 0;

    /// Takes the entries of a genome file, which are valid.
    virtual void openGenomes(const QJsonArray& /*genomes*/, const Preset& /*home*/) {}

    /// The table or body that the user is working on, as an atlas takes it.
    [[nodiscard]] virtual QJsonValue ownGenome() const { return {}; }

    /// Edit > Copy and Edit > Paste, when no text field has the focus.
    virtual void copy() {}
    virtual void paste() {}

    /// Writes the camera into view settings that are about to be saved. Moving it is not an edit.
    virtual void storeCamera(Parameters& /*view*/) const {}
    virtual void restoreCamera(const Parameters& /*view*/) {}

    /// What the user has put into the view itself, for the view that takes its place when the language changes.
    [[nodiscard]] virtual std::any belongings() const { return {}; }
    virtual void takeBelongings(const std::any& /*belongings*/) {}
};

/// The best run of one arm of an experiment.
struct Contestant {
    QString name;
    QColor color;
    Preset preset;
    Step steps = 0;       ///< How long it ran; 0 until a run of the arm has finished.
    QJsonObject genome{}; ///< Of its best individual, where runs have one.
};

/// Shows contestants side by side.
class Podium : public QWidget {
public:
    virtual void setContestants(const std::vector<Contestant>& contestants) = 0;
};

/// How the window presents a model.
struct ModelUi {
    const Model* model;
    QString firstPreset;
    QString newPreset{}; ///< What File > New opens, if not the first.
    double pace;         ///< Steps a second, at first.
    bool startsRunning = true;
    ModelView* (*createView)(Session& session, Banner& banner);

    /// Runs a preset for a while and draws it. Called on a background thread.
    QImage (*thumbnail)(const Preset& preset, QSize size, const Interrupt& interrupt);

    /// Draws one moment of a run, for the notebook. Called on a background thread.
    QImage (*picture)(const Frame& frame, const Preset& preset, QSize size);

    /// The same for a gallery, where the best individual should show how it moves. Null if `picture` does.
    QImage (*portrait)(const Frame& frame, const Preset& preset, QSize size) = nullptr;

    /// What a view of this size would show of a saved run. Only its reels are to be used. It needs no widget.
    std::shared_ptr<const Footage> (*footage)(const RunRecord& record, QSize size);

    Podium* (*createPodium)() = nullptr; ///< Null if runs have no champions.

    /// What the notebook calls one cell of a table. If it is null or gives no name, row and column are counted.
    QString (*cellName)(const Preset& preset, const ParameterSpec& table, int row, int column) = nullptr;

    /// The steps until this many more generations have been bred. Null if each step is a generation.
    Step (*stepsFor)(int generations, const Run& run) = nullptr;

    /// From here on, an evolution takes too long to make again from its seed, and counts as unsaved work.
    std::int64_t evaluationsWorthKeeping = 500;
    /// Whether a run scores its population again for this change. A drag then takes effect only at its end.
    bool (*rescores)(const Parameters& before, const Parameters& after) = nullptr;
    /// The rule matrix, for a worksheet. Null if a world has no one matrix.
    Exhibit (*rulesExhibit)(const Preset& preset) = nullptr;
};

} // namespace lifebench
