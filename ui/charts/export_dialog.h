#pragma once

#include "ui/charts/figure_export.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace lifebench {

class NumberBox;

/// Edits a figure's title, charts, ranges and size over a preview, and saves or copies it.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(Figure figure, const QStringList& chosenKeys, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using RangeFields = std::array<QLineEdit*, 2>;

    NumberBox* addNumber(const QString& name, Range range, double value, double increment);
    RangeFields addRange(const QString& name);

    /// Throws InputError if a range makes no sense or no chart is chosen.
    [[nodiscard]] Figure figure() const;
    [[nodiscard]] PageSetup page() const;
    [[nodiscard]] qsizetype chosenCount() const;
    void followChoice();
    void refreshPreview();
    void save();

    Figure m_figure;
    QFormLayout* m_form;
    QLabel* m_preview;
    QLineEdit* m_title;
    QList<QCheckBox*> m_choices;
    RangeFields m_xRange{};
    RangeFields m_yRange{};
    NumberBox* m_width;
    NumberBox* m_height;
    NumberBox* m_fontSize;
    NumberBox* m_resolution;
    bool m_heightWasSet = false;
    QTimer m_previewTimer;
};

} // namespace lifebench
