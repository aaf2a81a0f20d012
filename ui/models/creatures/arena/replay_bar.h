#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace lifebench::creatures {

/// The clock of a replay, with its pause button, scrubber and speed. It ticks only while it is shown.
class ReplayBar : public QWidget {
    Q_OBJECT
public:
    ReplayBar();

    [[nodiscard]] double time() const { return m_seconds; }
    [[nodiscard]] bool isPlaying() const { return m_playing; }

    /// Whether the user has stopped it to look at something, as opposed to its having reached the end.
    [[nodiscard]] bool isHeld() const;

    void playFromStart();

    /// For an owner that wants it in another place.
    [[nodiscard]] QWidget* speedChoice() const;
    /// Without its controls it takes no room, and goes on ticking.
    void setControlsShown(bool shown);

Q_SIGNALS:
    void timeChanged(double seconds);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setPlaying(bool playing);
    void setTime(double seconds);

    QToolButton* m_play;
    QSlider* m_scrubber;
    QLabel* m_readOut;
    QComboBox* m_speed;
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    double m_seconds = 0;
    bool m_playing = false;
};

} // namespace lifebench::creatures
