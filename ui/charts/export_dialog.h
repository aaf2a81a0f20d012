#pragma once

#include "ui/charts/figure_export.h"

#include "ui/widgets/tasks/background.h"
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

    /// Lets the user put these beside the charts, as a worksheet. `make` is called on another thread.
    void offerExhibits(const QString& choice, std::function<QList<Exhibit>()> make);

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
    QCheckBox* m_labelsChanges;
    QCheckBox* m_showsExhibits;
    QList<Exhibit> m_exhibits;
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
    Task m_exhibiting{shownAs(tr("A picture could not be drawn."), this)};
};

/// With all charts of the figure. It is deleted when it closes.
void openExportDialog(const Figure& figure, QWidget* parent);

} // namespace lifebench
