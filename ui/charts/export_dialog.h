#pragma once

#include "ui/charts/figure_export.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace lifebench {

class AxisFields;
class NumberBox;

/// Edits a figure's title, charts, ranges and size over a preview, and saves or copies it.
/// The size is remembered for the next export.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    /// With no keys, all charts are chosen.
    ExportDialog(Figure figure, const QStringList& chosenKeys, QWidget* parent);

    /// Throws InputError if a range makes no sense or no chart is chosen.
    [[nodiscard]] Figure figure() const;
    [[nodiscard]] PageSetup page() const;

    void done(int result) override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    NumberBox* addNumber(const QString& name, Range range, double value, double increment);
    void addChoices(const QStringList& chosenKeys);
    void addPageSetup();
    /// A height suits only figures of one shape, so each shape has its own.
    [[nodiscard]] QString heightKey() const;

    [[nodiscard]] qsizetype chosenCount() const;
    void followChoice();
    void refreshPreview();
    void save();

    Figure m_figure;
    QFormLayout* m_form;
    QLabel* m_preview;
    QLineEdit* m_title;
    QCheckBox* m_caption;
    QList<QCheckBox*> m_choices;
    AxisFields* m_xAxis;
    AxisFields* m_yAxis;
    NumberBox* m_width = nullptr;
    NumberBox* m_height = nullptr;
    QCheckBox* m_fitsHeight = nullptr;
    NumberBox* m_fontSize = nullptr;
    NumberBox* m_resolution = nullptr;
    QLabel* m_shrinking;
    QTimer m_previewTimer;
};

} // namespace lifebench
