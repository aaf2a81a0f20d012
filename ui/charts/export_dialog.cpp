#include "ui/charts/export_dialog.h"

#include "core/support/error.h"
#include "core/support/files.h"
#include "ui/charts/axis_fields.h"
#include "ui/charts/page.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>

namespace lifebench {
namespace {

constexpr Range fontPointRange{4, 36};
constexpr Range resolutionRange{50, 600};

/// The first chosen chart speaks for the others.
Chart leadingChart(const Figure& figure, const QStringList& chosenKeys) {
    const auto found = std::find_if(figure.charts.begin(), figure.charts.end(),
                                    [&](const Chart& chart) { return chosenKeys.contains(chart.key); });
    return found == figure.charts.end() ? figure.charts.value(0) : *found;
}

/// Its title, and its x axis if another chart has the same title.
QString choiceName(const Figure& figure, const Chart& chart) {
    const auto nameOf = [](const Chart& each) { return each.title.isEmpty() ? each.yTitle : each.title; };
    const bool hasTwin = std::count_if(figure.charts.begin(), figure.charts.end(),
                                       [&](const Chart& each) { return nameOf(each) == nameOf(chart); }) > 1;
    return hasTwin || nameOf(chart).isEmpty() ? charts::withUnit(nameOf(chart), chart.xTitle) : nameOf(chart);
}

double remembered(const QString& key, Range allowed, double usual) {
    const double value = QSettings().value(key).toDouble();
    return allowed.contains(value) ? value : usual;
}

} // namespace

ExportDialog::ExportDialog(Figure figure, const QStringList& chosenKeys, QWidget* parent)
    : QDialog(parent), m_figure(std::move(figure)), m_form(new QFormLayout), m_preview(new QLabel),
      m_title(new QLineEdit(m_figure.title)), m_caption(new QCheckBox(tr("Show the caption"))),
      m_labelsChanges(new QCheckBox(tr("Label each change"))), m_showsExhibits(new QCheckBox), m_shrinking(new QLabel) {
    setWindowTitle(tr("Export Chart"));
    m_previewTimer.setSingleShot(true);
    m_previewTimer.setInterval(60);
    describe(m_title, tr("Title"), tr("The title above the chart. Leave it empty for none."));
    m_title->setCursorPosition(0);
    m_form->addRow(tr("&Title"), m_title);
    describe(m_caption, m_caption->text(), tr("Leave it out if your document gives the figure a caption of its own."));
    m_caption->setChecked(m_figure.showsCaption);
    m_form->addRow(QString(), m_caption);
    describe(m_labelsChanges, m_labelsChanges->text(),
             tr("Number the dashed lines, and say below what was changed at each."));
    m_labelsChanges->setObjectName("labelsChanges");
    m_showsExhibits->setObjectName("showsExhibits");
    for (QCheckBox* box : {m_labelsChanges, m_showsExhibits}) {
        m_form->addRow(QString(), box);
        connect(box, &QCheckBox::toggled, &m_previewTimer, qOverload<>(&QTimer::start));
    }
    m_form->setRowVisible(m_labelsChanges, std::ranges::any_of(std::as_const(m_figure.charts), [](const Chart& chart) {
                              return !chart.markers.isEmpty();
                          }));
    m_form->setRowVisible(m_showsExhibits, false);
    addChoices(chosenKeys);
    const Chart leading = leadingChart(m_figure, chosenKeys);
    m_xAxis = new AxisFields(tr("X axis"), leading.xRange, leading.xScale);
    m_yAxis = new AxisFields(tr("Y axis"), leading.yRange, leading.yScale);
    m_form->addRow(tr("X axis"), m_xAxis);
    m_form->addRow(tr("Y axis"), m_yAxis);
    addPageSetup();

    m_shrinking->setObjectName("shrinking");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setTextFormat(Qt::PlainText);
    m_preview->setWordWrap(true);
    m_preview->setMinimumSize(360, 300);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = buttons->addButton(tr("C&opy"), QDialogButtonBox::ActionRole);
    describe(copy, tr("Copy"), tr("Put the picture on the clipboard."));
    QPushButton* saveAs = buttons->addButton(tr("&Save…"), QDialogButtonBox::ActionRole);
    describe(saveAs, tr("Save"), tr("Save as SVG, PDF or PNG, or the numbers as CSV."));

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_preview, 0, 0);
    grid->addLayout(m_form, 0, 1);
    grid->addWidget(m_shrinking, 1, 0);
    grid->addWidget(buttons, 1, 1);
    grid->setColumnStretch(0, 1);
    saveAs->setDefault(true);
    resize(920, 600);

    connect(&m_previewTimer, &QTimer::timeout, this, &ExportDialog::refreshPreview);
    connect(m_title, &QLineEdit::textChanged, &m_previewTimer, qOverload<>(&QTimer::start));
    connect(m_caption, &QCheckBox::toggled, &m_previewTimer, qOverload<>(&QTimer::start));
    connect(m_xAxis, &AxisFields::changed, &m_previewTimer, qOverload<>(&QTimer::start));
    connect(m_yAxis, &AxisFields::changed, &m_previewTimer, qOverload<>(&QTimer::start));
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(saveAs, &QPushButton::clicked, this, &ExportDialog::save);
    connect(copy, &QPushButton::clicked, this, [this, copy] {
        if (attempt(this, tr("The chart was not copied."), [this] {
                QApplication::clipboard()->setImage(Page(this->figure(), page()).image(page().dotsPerInch));
            })) {
            pointOut(copy, tr("Copied"));
        }
    });
    followChoice();
}

void ExportDialog::offerExhibits(const QString& choice, std::function<QList<Exhibit>()> make) {
    m_showsExhibits->setText(choice);
    describe(m_showsExhibits, choice, tr("Put the world as it now stands beside the charts, as on a worksheet."));
    m_showsExhibits->setEnabled(false);
    m_form->setRowVisible(m_showsExhibits, true);
    m_exhibiting.start([make = std::move(make)](Job& /*job*/) { return make(); },
                       [this](const QList<Exhibit>& exhibits) {
                           m_exhibits = exhibits;
                           m_showsExhibits->setEnabled(true);
                       });
}

NumberBox* ExportDialog::addNumber(const QString& name, Range range, double value, double increment) {
    auto* box = new NumberBox(
        {.key = name, .label = {}, .help = {}, .minimum = range.low, .maximum = range.high, .increment = increment});
    box->setValue(value);
    describe(box, name, tr("From %L1 to %L2.").arg(range.low).arg(range.high));
    m_form->addRow(name, box);
    connect(box, &NumberBox::committed, &m_previewTimer, qOverload<>(&QTimer::start));
    connect(box, &NumberBox::rejected, box, [box](const QString& message) { pointOut(box, message); });
    return box;
}

void ExportDialog::addChoices(const QStringList& chosenKeys) {
    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins({});
    for (const Chart& chart : std::as_const(m_figure.charts)) {
        const QString name = choiceName(m_figure, chart);
        auto* box = new QCheckBox(name.simplified().replace(u'&', "&&"));
        describe(box, name, tr("Include this chart."));
        box->setChecked(chosenKeys.isEmpty() || chosenKeys.contains(chart.key));
        column->addWidget(box);
        m_choices << box;
        connect(box, &QCheckBox::toggled, this, &ExportDialog::followChoice);
    }
    // Many panels, or long names, would otherwise push the dialog off the screen.
    auto* scroller = new QScrollArea;
    scroller->setWidget(list);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMaximumSize(20 * fontMetrics().height(), list->height() + fontMetrics().height());
    m_form->addRow(tr("Charts"), scroller);
}

void ExportDialog::addPageSetup() {
    const PageSetup usual;
    const Range sides = PageSetup::sideMillimetres;
    const double height = remembered(heightKey(), sides, 0);
    m_width = addNumber(tr("Width (mm)"), sides, remembered("export/width", sides, usual.millimetres.width()), 5);
    m_height = addNumber(tr("Height (mm)"), sides, std::max(height, sides.low), 5);
    m_fitsHeight = new QCheckBox(tr("As tall as it needs"));
    describe(m_fitsHeight, m_fitsHeight->text(), tr("Let the height follow what the figure shows."));
    m_fitsHeight->setChecked(height == 0);
    m_form->addRow(QString(), m_fitsHeight);
    m_fontSize = addNumber(tr("Font size (pt)"), fontPointRange,
                           remembered("export/fontPoints", fontPointRange, usual.fontPoints), 1);
    m_resolution = addNumber(tr("PNG resolution (dpi)"), resolutionRange,
                             remembered("export/dotsPerInch", resolutionRange, usual.dotsPerInch), 50);
    connect(m_height, &NumberBox::committed, this, [this] { m_fitsHeight->setChecked(false); });
    connect(m_fitsHeight, &QCheckBox::toggled, &m_previewTimer, qOverload<>(&QTimer::start));
}

QString ExportDialog::heightKey() const {
    return QStringLiteral("export/height-%1-%2").arg(static_cast<int>(m_figure.arrangement)).arg(chosenCount());
}

void ExportDialog::done(int result) {
    QSettings settings;
    settings.setValue("export/width", m_width->value());
    settings.setValue(heightKey(), page().millimetres.height());
    settings.setValue("export/fontPoints", m_fontSize->value());
    settings.setValue("export/dotsPerInch", m_resolution->value());
    QDialog::done(result);
}

qsizetype ExportDialog::chosenCount() const {
    return std::count_if(m_choices.begin(), m_choices.end(), [](const QCheckBox* box) { return box->isChecked(); });
}

Figure ExportDialog::figure() const {
    if (chosenCount() == 0) {
        throw InputError(tr("Choose at least one chart"));
    }
    Figure chosen = m_figure;
    chosen.title = m_title->text();
    chosen.showsCaption = m_caption->isChecked();
    chosen.labelsChanges = m_labelsChanges->isChecked();
    chosen.exhibits = m_showsExhibits->isChecked() ? m_exhibits : QList<Exhibit>();
    chosen.charts.clear();
    for (qsizetype index = 0; index < m_choices.size(); ++index) {
        if (m_choices[index]->isChecked()) {
            Chart& chart = chosen.charts.emplace_back(m_figure.charts[index]);
            chart.xScale = m_xAxis->scaleFor(chart.xScale);
            chart.yScale = m_yAxis->scaleFor(chart.yScale);
            if (chart.yScale == Scale::Log && m_figure.charts[index].yScale != Scale::Log &&
                !charts::suitsLogarithm(chart)) {
                throw InputError(tr("A logarithmic axis needs values above zero, and this chart has none"));
            }
            chart.xRange = m_xAxis->rangeFor(chart.xRange, charts::xExtentOf(without(chart, chosen.hidden)));
            chart.yRange = m_yAxis->rangeFor(chart.yRange, charts::yExtentOf(without(chart, chosen.hidden)));
        }
    }
    return chosen;
}

PageSetup ExportDialog::page() const {
    return {{m_width->value(), m_fitsHeight->isChecked() ? 0 : m_height->value()},
            m_fontSize->value(),
            qRound(m_resolution->value())};
}

void ExportDialog::followChoice() {
    bool hasX = false;
    bool hasY = false;
    for (qsizetype index = 0; index < m_choices.size(); ++index) {
        const Chart& chart = m_figure.charts.at(index);
        const bool hasAxes = m_choices[index]->isChecked() && chart.ranking.ranks.isEmpty();
        hasX = hasX || (hasAxes && chart.xCategories.isEmpty());
        hasY = hasY || hasAxes;
    }
    m_xAxis->setEnabled(hasX);
    // Only panels measure the same thing.
    m_yAxis->setEnabled(hasY && (chosenCount() == 1 || m_figure.arrangement == Arrangement::Panels));
    m_previewTimer.start();
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/) {
    m_previewTimer.start();
}

void ExportDialog::keyPressEvent(QKeyEvent* event) {
    // Return in a number commits it to the preview, and should not also save.
    const bool commits = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!commits || qobject_cast<NumberBox*>(focusWidget()) == nullptr) {
        QDialog::keyPressEvent(event);
    }
}

void ExportDialog::refreshPreview() {
    m_shrinking->clear();
    try {
        const Page shown(figure(), page());
        if (m_fitsHeight->isChecked() && !m_height->hasFocus()) {
            m_height->setValue(shown.millimetres().height());
        }
        if (shown.fontPoints() < 0.99 * m_fontSize->value()) {
            m_shrinking->setText(tr("The text is reduced to %L1 pt to fit.").arg(shown.fontPoints(), 0, 'f', 1));
        }
        const QSizeF pixels = shown.millimetres().scaled(m_preview->size() * devicePixelRatio(), Qt::KeepAspectRatio);
        QPixmap picture = QPixmap::fromImage(
            shown.image(std::max(1, static_cast<int>(pixels.width() / shown.millimetres().width() * 25.4))));
        picture.setDevicePixelRatio(devicePixelRatio());
        m_preview->setPixmap(picture);
    } catch (const Error& error) {
        m_preview->setText(asSentence(error.message()));
    }
}

void ExportDialog::save() {
    const QList<FileType> types{
        {tr("SVG drawing"), "svg"}, {tr("PDF document"), "pdf"}, {tr("PNG picture"), "png"}, {tr("CSV table"), "csv"}};
    attempt(this, tr("The chart was not saved."), [&] {
        const Figure chosen = figure();
        const SaveTarget target = askWhereToSave(this, tr("Save Chart"), chosen.title, types);
        if (target.path.isEmpty()) {
            return;
        }
        const auto write = [chosen, path = target.path, setup = page(), suffix = types[target.type].suffix] {
            writeFile(path, figureFile(chosen, setup, suffix));
        };
        // A drawing is thinned and needs this thread, but the table of a run has every sample.
        if (types[target.type].suffix != u"csv" || chosen.csv) {
            write();
            accept();
            return;
        }
        writeInBackground(this, tr("The chart was not saved."), write, [this] { accept(); });
    });
}

void openExportDialog(const Figure& figure, QWidget* parent) {
    auto* dialog = new ExportDialog(figure, {}, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace lifebench
