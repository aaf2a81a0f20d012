#pragma once

#include "core/models/creatures/breeder.h"
#include "ui/models/creatures/arena/arena.h"
#include "ui/models/creatures/inspector/inspection.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QSlider;

namespace lifebench::creatures {

class ReplayBar;

/// The arena with its controls. It decides who is replayed while evolution goes on behind it.
class Showcase : public QWidget {
    Q_OBJECT
public:
    explicit Showcase(Inspection& inspection);

    [[nodiscard]] Arena& arena() { return *m_arena; }

    void setControlsShown(bool shown);

    /// `afresh` says that the frame belongs to another run than the last did.
    void setFrame(std::shared_ptr<const CreatureFrame> frame, bool afresh);

    /// Replays the inspected body from the start, and stays with it.
    void playInspected();

    /// The same under the original and under strict physics at once, on level ground.
    void playUnderBothPhysics();

Q_SIGNALS:
    /// Of the inspected body's replay. Unset while others are replayed.
    void timeChanged(std::optional<double> seconds);

private:
    /// In the order of the list that chooses between them.
    enum class Mode : std::uint8_t { Latest, Inspected, BothPhysics, TopTen, Champions };

    [[nodiscard]] Mode mode() const;
    void setMode(Mode mode);
    void followInspection();
    void showGeneration(int generation);
    void goToGeneration(int generation);
    void followEvolution();
    void startRace();
    [[nodiscard]] std::vector<Step> chosenGenerations();
    void showTime(double seconds);

    Inspection& m_inspection;
    std::shared_ptr<const CreatureFrame> m_frame;
    Arena* m_arena;
    ReplayBar* m_replay;
    QComboBox* m_mode;
    QSlider* m_generation;
    QLabel* m_generationLabel;
    QLineEdit* m_racingGenerations;
    QWidget* m_choices = new QWidget;
};

} // namespace lifebench::creatures
