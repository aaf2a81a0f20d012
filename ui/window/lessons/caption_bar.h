#pragma once

#include <QFrame>

class QLabel;
class QToolButton;

namespace lifebench {

class LessonGuide;
class LessonSliders;

/// Below the world: the present step of a lesson with Do It and Next, or else the preset's notes.
class CaptionBar : public QFrame {
    Q_OBJECT
public:
    /// A presentation names the preset and gives all of its notes, and has the sliders elsewhere.
    enum class Place : std::uint8_t { Window, Presentation };

    CaptionBar(LessonGuide& guide, Place place);

    /// Do It if that is still to be done, and otherwise Next.
    void goOn();

    [[nodiscard]] bool isEmpty() const { return m_isEmpty; }

Q_SIGNALS:
    void emptinessChanged();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    QWidget* createButtons();
    void doIt();
    void showText();
    void showProgress();

    LessonGuide& m_guide;
    Place m_place;
    QLabel* m_heading;
    QLabel* m_verdict;
    QLabel* m_text;
    LessonSliders* m_sliders = nullptr;
    QWidget* m_buttons = nullptr;
    QToolButton* m_back = nullptr;
    QToolButton* m_doIt = nullptr;
    QToolButton* m_next = nullptr;
    bool m_isEmpty = true;
};

} // namespace lifebench
