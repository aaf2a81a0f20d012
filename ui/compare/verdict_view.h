#pragma once

#include "ui/compare/analysis/verdict_layout.h"

#include <QAbstractScrollArea>

namespace lifebench::lab {

/// A verdict on screen. It scrolls only if it cannot be legible otherwise, and can be copied as text.
class VerdictView : public QAbstractScrollArea {
    Q_OBJECT
public:
    VerdictView();

    /// `text` is the same for the clipboard and for screen readers.
    void setVerdict(ShownVerdict verdict, const QString& text);

    /// What it needs at its present width, if it may take no more than `most`.
    [[nodiscard]] int neededHeight(int most) const;

    [[nodiscard]] const VerdictDrawing& drawing() const { return m_drawing; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] charts::Lettering lettering() const { return {font(), palette().color(QPalette::Text)}; }
    void redraw();

    ShownVerdict m_verdict;
    VerdictDrawing m_drawing;
};

} // namespace lifebench::lab
